#include "lab/balance.h"

#include "ai/solve.h"

#include <math.h>
#include <stdlib.h>

/* A fair variant's score, and the whole of its interval, lie this close to one half. */
#define FAIR_SCORE 0.05
#define FAIR_INTERVAL 0.10

enum { PROOF_NODES = 3000000 };

const char *const start_words[START_KINDS] = {
    [START_RANDOM] = "random", [START_CHOSEN] = "chosen", [START_SWAP] = "swap"};
const char *const verdict_words[] = {
    [VERDICT_FAIR] = "fair",       [VERDICT_ORANGE] = "orange", [VERDICT_BLUE] = "blue",
    [VERDICT_CHOOSER] = "chooser", [VERDICT_DRAWN] = "drawn",   [VERDICT_UNSETTLED] = "unsettled"};

bool balance_init(Balance *balance, BalancePlan plan) {
    const int count = clamp_int((int)lround(USUAL_CLUBS * plan.effort), FEWEST_CLUBS, MOST_CLUBS);
    *balance = (Balance){plan, count, .clubs = calloc((size_t)count, sizeof(Club))};
    return balance->clubs != NULL;
}

void balance_destroy(Balance *balance) {
    free(balance->clubs);
    balance->clubs = NULL;
}

/* Where the effort is too small even for the fewest clubs, the clubs themselves shrink. */
ClubPlan balance_club_plan(BalancePlan plan, int club) {
    Rng rng = rng_stream(plan.seed, (uint64_t)club);
    return (ClubPlan){plan.nodes, fmin(USUAL_CLUBS * plan.effort / FEWEST_CLUBS, 1),
                      plan.headline_only, rng_next(&rng)};
}

typedef struct {
    Balance *balance;
    const Rules *rules;
    Shard shard;
    Workers workers; /* Each club gets this share of the threads. */
    atomic_int error;
} League;

static void play_club(void *context, int task, int worker) {
    League *league = context;
    const int club = league->shard.index + task * league->shard.count;
    (void)worker;
    if (league->error == 0) {
        const int error =
            club_play(&league->balance->clubs[club], league->rules,
                      balance_club_plan(league->balance->plan, club), league->workers);
        atomic_compare_exchange_strong(&league->error, &(int){0}, error);
    }
}

int balance_play(Balance *balance, const Rules *rules, Shard shard, Workers workers) {
    const int count = (balance->club_count - shard.index + shard.count - 1) / shard.count;
    League league = {balance, rules, shard, workers, 0};

    /* With more threads than clubs, each club gets several. */
    league.workers.jobs = (workers.jobs + count - 1) / max_int(count, 1);
    parallel_for(count, workers.jobs, play_club, &league);
    return league.error;
}

/*
 * A share's interval is Student's over the clubs, which covers whatever another seed would change.
 * Where the clubs happen to agree, it is still no narrower than their games allow.
 */
static Estimate share_over_clubs(const double *shares, int count, int64_t games) {
    if (games == 0) {
        return (Estimate){0};
    }
    double mean = 0;
    for (int i = 0; i < count; i++) {
        mean += shares[i] / count;
    }
    Estimate share = estimate_share(ratio_of_count(llround(mean * (double)games), games), 1);
    share.value = fmin(fmax(mean, share.low), share.high);
    if (count > 1) {
        const Estimate spread = estimate_of_values(shares, count);
        share.low = fmax(fmin(share.low, spread.low), 0);
        share.high = fmin(fmax(share.high, spread.high), 1);
    }
    return share;
}

static double score_of(Tally tally) {
    return tally.half_points / (2.0 * max_int(tally.games, 1));
}

Scores clubs_scores(const Club *clubs, int count, int strength, StartKind real) {
    Scores scores = {0};
    for (StartKind start = 0; start < START_KINDS; start++) {
        double points[MOST_CLUBS] = {0};
        double undecided[MOST_CLUBS] = {0};
        int64_t games = 0;
        for (int i = 0; i < count; i++) {
            const Tally tally = clubs[i].tallies[strength][start];
            points[i] = score_of(tally);
            undecided[i] = (double)tally.undecided / max_int(tally.games, 1);
            games += tally.games;
        }
        scores.from[start] = share_over_clubs(points, count, games);
        if (start == real) {
            scores.undecided = share_over_clubs(undecided, count, games);
        }
    }
    return scores;
}

/* Each club is compared with itself, so that its own leaning cancels out. */
static int find_trend(const Balance *balance) {
    double rises[MOST_CLUBS];
    for (int i = 0; i < balance->club_count; i++) {
        const Club *club = &balance->clubs[i];
        rises[i] = score_of(club->tallies[STRENGTHS - 1][balance->start]) -
                   score_of(club->tallies[0][balance->start]);
    }
    const Estimate rise = estimate_of_values(rises, balance->club_count);
    if (rise.low > 0) {
        return 1;
    }
    return rise.high < 0 ? -1 : 0;
}

/* Under the pie rule a forced win goes to the chooser, not to a colour, so none is sought. */
static bool find_proof(Balance *balance, const Rules *rules) {
    balance->proven_winner = NOBODY;
    Game game;
    Solution solution;
    if (rules_have_pie(rules)) {
        return true;
    }
    if (!game_init(&game, rules, 0)) {
        return false;
    }
    const bool solved =
        solve(&solution, &game, (SolveLimits){.nodes = PROOF_NODES, .outcome_only = true});
    if (solved && solution.in_time && solution.outcome == OUTCOME_WIN) {
        balance->proven_winner = ORANGE;
    } else if (solved && solution.in_time && solution.outcome == OUTCOME_LOSS) {
        balance->proven_winner = BLUE;
    }
    solution_destroy(&solution);
    game_destroy(&game);
    return solved;
}

static Verdict verdict_on_score(Estimate score, StartKind start) {
    if (score.value > 0.5 + FAIR_SCORE && score.low > 0.5) {
        return start == START_SWAP ? VERDICT_CHOOSER : VERDICT_ORANGE;
    }
    if (score.value < 0.5 - FAIR_SCORE && score.high < 0.5 && start != START_SWAP) {
        return VERDICT_BLUE;
    }
    const bool is_even = fabs(score.value - 0.5) <= FAIR_SCORE &&
                         score.low >= 0.5 - FAIR_INTERVAL && score.high <= 0.5 + FAIR_INTERVAL;
    return is_even ? VERDICT_FAIR : VERDICT_UNSETTLED;
}

void balance_judge(Balance *balance) {
    const Scores *headline = balance_headline(balance);
    const Estimate strongest_draws = balance->by_strength[STRENGTHS - 1].undecided;
    balance->verdict = VERDICT_UNSETTLED;
    balance->doubt = DOUBT_NONE;
    if (balance->proven_winner != NOBODY) {
        balance->verdict = balance->proven_winner == ORANGE ? VERDICT_ORANGE : VERDICT_BLUE;
    } else if (balance_club_plan(balance->plan, 0).size < 1) {
        balance->doubt = DOUBT_SMALL_RUN;
    } else if (balance->plan.nodes < USUAL_STRENGTH / 2) {
        balance->doubt = DOUBT_WEAK_PLAYERS;
    } else if (headline->undecided.value <= 0.5) {
        balance->verdict = verdict_on_score(headline->from[balance->start], balance->start);
        if (balance->verdict == VERDICT_UNSETTLED) {
            balance->doubt = DOUBT_SPREAD;
        }
    } else if (headline->undecided.low > 0.5 &&
               (!strongest_draws.known || strongest_draws.value > 0.5)) {
        balance->verdict = VERDICT_DRAWN;
    } else {
        balance->doubt = DOUBT_DRAWS;
    }
}

bool balance_conclude(Balance *balance, const Rules *rules) {
    balance->start = real_start(rules);
    openings_init(&balance->openings, rules);
    for (int i = 0; i < balance->club_count; i++) {
        balance->games += balance->clubs[i].games;
        balance->weak_nets += balance->clubs[i].weak_nets;
        openings_merge(&balance->openings, &balance->clubs[i].openings);
    }
    openings_estimate(&balance->openings);
    for (int strength = 0; strength < STRENGTHS; strength++) {
        balance->by_strength[strength] =
            clubs_scores(balance->clubs, balance->club_count, strength, balance->start);
    }
    balance->trend = find_trend(balance);
    const bool ok = find_proof(balance, rules);
    balance_judge(balance);
    return ok;
}
