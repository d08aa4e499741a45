#include "lab/balance.h"

#include "ai/builtin_bots.h"
#include "variant/values.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>

/* Games at an effort of 1, for a variant that costs as much as duel. */
enum {
    PILOT_GAMES = 40,
    ROUNDS = 9,
    REAL_START_GAMES = 260, /* this and the next are for each strength, and each net */
    OTHER_START_GAMES = 60,
    FEWEST_GAMES = 12,
    TRAINED_PICKING_GAMES = 2900,
    MOST_PASSES = 2, /* of the real start's games, while more could settle the verdict */
};
static const int picking_games[STRENGTHS] = {4000, 900, 130};

enum { DUELS_PLIES = 50, NEXT_STRENGTH = 4, SHARE_SEEN = 4 };

#define TRAINING_EFFORT 0.4
#define CROWDS_EFFORT 0.5 /* they only have to agree with the trained players */
#define FAIR_SCORE 0.05   /* from a half */
#define FAIR_INTERVAL 0.10

const char *const start_words[START_KINDS] = {
    [START_RANDOM] = "random", [START_CHOSEN] = "chosen", [START_SWAP] = "swap"};
const char *const verdict_words[] = {
    [VERDICT_FAIR] = "fair",       [VERDICT_ORANGE] = "orange", [VERDICT_BLUE] = "blue",
    [VERDICT_CHOOSER] = "chooser", [VERDICT_DRAWN] = "drawn",   [VERDICT_UNSETTLED] = "unsettled"};

static const char too_few_games[] =
    "the score is too near the edge of fairness for so many games; more --effort may settle it";

typedef struct {
    Ratio score;
    int64_t games;
    int64_t distinct;
    int64_t undecided;
} Tally;

typedef struct {
    Balance *balance;
    Rules *rules;
    Workers workers;
    Rng rng;
    double scale; /* of the numbers of games */
    int error;
    BotSpec bot;
    Net *nets[NETS];
    Series series; /* the last one played */
    Pairing *pairings;
    Opening *openings;
} Study;

static int scaled(const Study *study, int games) {
    return max_int((int)(games * study->scale), FEWEST_GAMES);
}

/* Without a net, an ordinary crowd. */
static void seat(Study *study, Net *net, int nodes) {
    study->rules->learned = net;
    study->bot = (BotSpec){bot_spec(net ? BOT_TRAINED_CROWD : BOT_CROWD).type, .budget = nodes};
}

static bool make_room(Study *study, int games) {
    free(study->pairings);
    free(study->openings);
    free(study->series.half_points);
    study->pairings = calloc((size_t)games, sizeof *study->pairings);
    study->openings = calloc((size_t)games, sizeof *study->openings);
    study->series = (Series){.games = games, .half_points = calloc((size_t)games, 1)};
    study->error =
        study->pairings && study->openings && study->series.half_points ? study->error : ENOMEM;
    return study->error == 0;
}

/* From the pairings, or else from random placings. Every series has a fresh seed. */
static bool play(Study *study, bool from_pairings) {
    Series *series = &study->series;
    for (int i = 0; i < series->games; i++) {
        study->openings[i] = openings_heads(&study->balance->openings, study->pairings[i]);
    }
    series->bot = study->bot;
    series->seed = rng_next(&study->rng);
    series->openings = from_pairings ? study->openings : NULL;
    study->error = series_play(series, study->rules, study->workers);
    study->balance->games += series->games;
    return study->error == 0;
}

/* Costly variants get fewer games. Cost is estimated, not timed, so that a seed gives one result.
 */
static void scale_to_cost(Study *study, double effort) {
    if (make_room(study, PILOT_GAMES) && play(study, false)) {
        const int words = (study->rules->board.spaces + 63) / 64;
        const double node_cost =
            (1 + words) / 2.0 *
            max_int(setting_most(&study->rules->settings, KEY_MOVE_STEPS) - 1, 1);
        const double plies = (double)study->series.plies / PILOT_GAMES;
        study->scale = effort * fmin(DUELS_PLIES / (fmax(plies, 1) * node_cost), 1.5);
    }
}

/* Unless it tries every pairing alike, games go where the choice is close. */
static void pick_for_a_round(Study *study, int games, bool all_alike) {
    Balance *balance = study->balance;
    Openings *openings = &balance->openings;
    const int of_four_even = balance->real_start == START_SWAP ? 3 : 1;
    if (rules_placings(study->rules) > 0 && make_room(study, scaled(study, games / ROUNDS))) {
        for (int i = 0; i < study->series.games; i++) {
            study->pairings[i] = all_alike ? openings_draw_any(openings, &study->rng)
                                 : i % 4 < of_four_even
                                     ? openings_draw_even(openings, &study->rng)
                                     : openings_draw_strong(openings, &study->rng);
        }
        for (int i = 0, played = play(study, true) ? study->series.games : 0; i < played; i++) {
            openings_add_game(openings, study->pairings[i], study->series.half_points[i]);
        }
        openings_estimate(openings);
    }
    balance->strong_count = openings_strongest(openings, balance->strong, STRONG_PICKS);
    balance->even_count = openings_evenest(openings, balance->even, EVEN_PICKS);
}

Ratio choosers_score(const Series *series, int picks, double leads[EVEN_PICKS]) {
    const int seen = series->games / SHARE_SEEN;
    Ratio score = {0};
    for (int i = 0; i < series->games; i++) {
        if (i < seen) {
            leads[i % picks] += (series->half_points[i] - 1) / 2.0;
        } else {
            ratio_add(&score,
                      leads[i % picks] > 0 ? series->half_points[i] : 2 - series->half_points[i],
                      2);
        }
    }
    return score;
}

static void tally_add(Tally *into, const Tally *from) {
    ratio_merge(&into->score, &from->score);
    into->games += from->games;
    into->distinct += from->distinct;
    into->undecided += from->undecided;
}

/* On games that had no part in the picking. */
static void tally_start(Study *study, StartKind start, Tally *tally) {
    const Balance *balance = study->balance;
    const Openings *openings = &balance->openings;
    const Pairing *picks = start == START_SWAP ? balance->even : balance->strong;
    const int count = start == START_SWAP ? balance->even_count : balance->strong_count;
    const int games =
        scaled(study, start == balance->real_start ? REAL_START_GAMES : OTHER_START_GAMES);
    for (int i = 0, room = make_room(study, games) ? games : 0; i < room; i++) {
        study->pairings[i] = picks[i % count];
    }
    if (study->error != 0 || !play(study, start != START_RANDOM)) {
        return;
    }
    Tally played = {.games = games, .distinct = study->series.distinct};
    for (int i = 0; i < games; i++) {
        ratio_add(&played.score, study->series.half_points[i], 2);
        played.undecided += study->series.half_points[i] == 1;
    }
    double leads[EVEN_PICKS];
    for (int i = 0; i < count && start == START_SWAP; i++) {
        leads[i] = openings->points[picks[i].orange][picks[i].blue] -
                   openings->games[picks[i].orange][picks[i].blue] / 2;
    }
    played.score =
        start == START_SWAP ? choosers_score(&study->series, count, leads) : played.score;
    tally_add(tally, &played);
}

/* Of so many players' tallies together. */
static Scores scores_of(const Balance *balance, Tally (*tallies)[START_KINDS], int count) {
    Scores scores = {0};
    for (StartKind start = 0; start < START_KINDS; start++) {
        Tally all = {0};
        for (int i = 0; i < count; i++) {
            tally_add(&all, &tallies[i][start]);
        }
        const double fresh = (double)all.distinct / fmax((double)all.games, 1);
        scores.from[start] = estimate_share(all.score, fresh);
        if (start == balance->real_start) {
            scores.undecided = estimate_share(ratio_of_count(all.undecided, all.games), fresh);
        }
    }
    return scores;
}

static void measure_crowds(Study *study, double effort) {
    Balance *balance = study->balance;
    Tally tallies[STRENGTHS][START_KINDS] = {0};
    seat(study, NULL, balance->nodes[0]);
    scale_to_cost(study, effort);
    for (int strength = 0; strength < STRENGTHS; strength++) {
        seat(study, NULL, balance->nodes[strength]);
        for (int round = 0; round < ROUNDS; round++) {
            pick_for_a_round(study, picking_games[strength], strength == 0 && round < ROUNDS / 3);
        }
        openings_discount(&balance->openings);
    }
    for (int strength = 0; strength < STRENGTHS; strength++) {
        seat(study, NULL, balance->nodes[strength]);
        for (StartKind start = 0; start < START_KINDS; start++) {
            tally_start(study, start, &tallies[strength][start]);
        }
        balance->by_strength[strength] = scores_of(balance, &tallies[strength], 1);
    }
    balance->overall = scores_of(balance, tallies, STRENGTHS);
}

static void score_trained(Balance *balance, Tally tallies[NETS][START_KINDS]) {
    Estimate parts[START_KINDS + 1][NETS];
    for (int net = 0; net < NETS; net++) {
        balance->by_net[net] = scores_of(balance, &tallies[net], 1);
        for (StartKind start = 0; start < START_KINDS; start++) {
            parts[start][net] = balance->by_net[net].from[start];
        }
        parts[START_KINDS][net] = balance->by_net[net].undecided;
    }
    balance->trained = scores_of(balance, tallies, NETS);
    for (StartKind start = 0; start < START_KINDS; start++) {
        estimate_widen(&balance->trained.from[start], parts[start], NETS);
    }
    estimate_widen(&balance->trained.undecided, parts[START_KINDS], NETS);
}

/* They pick their own openings, with all the nets in turn. */
static void measure_trained(Study *study, double effort) {
    Balance *balance = study->balance;
    Tally tallies[NETS][START_KINDS] = {0};
    seat(study, study->nets[0], balance->nodes[1]);
    scale_to_cost(study, effort);
    openings_init(&balance->openings, study->rules);
    for (int round = 0; round < ROUNDS; round++) {
        seat(study, study->nets[round % NETS], balance->nodes[round < ROUNDS / 3 ? 0 : 1]);
        pick_for_a_round(study, TRAINED_PICKING_GAMES * (round < ROUNDS / 3 ? 2 : 1),
                         round < ROUNDS / 3);
    }
    for (int pass = 0; pass == 0 || (pass < MOST_PASSES && balance->reason == too_few_games);
         pass++) {
        for (int i = 0; i < NETS * START_KINDS; i++) {
            const StartKind start = (StartKind)(i % START_KINDS);
            seat(study, study->nets[i / START_KINDS], balance->nodes[STRENGTHS - 1]);
            if (pass == 0 || start == balance->real_start) {
                tally_start(study, start, &tallies[i / START_KINDS][start]);
            }
        }
        score_trained(balance, tallies);
        balance_judge(balance);
    }
}

/* 1 or -1 if the score is beyond fairness, whatever chance did. */
static int side_taken(Estimate score, double margin) {
    return (score.low > 0.5 + margin) - (score.high < 0.5 - margin);
}

void balance_judge(Balance *balance) {
    const StartKind start = balance->real_start;
    const Estimate score = balance->trained.from[start];
    const int side = side_taken(score, FAIR_SCORE);
    const bool even = fabs(score.value - 0.5) <= FAIR_SCORE && score.low >= 0.5 - FAIR_INTERVAL &&
                      score.high <= 0.5 + FAIR_INTERVAL;
    int crowds_side = side_taken(balance->overall.from[start], FAIR_SCORE);
    for (int strength = 0; crowds_side == 0 && strength < STRENGTHS; strength++) {
        crowds_side = side_taken(balance->by_strength[strength].from[start], FAIR_INTERVAL);
    }
    /* Where the crowds have found a side, trained players need only agree. */
    const int favoured = side != 0 ? side * (crowds_side != -side)
                                   : crowds_side * (!even && side_taken(score, 0) == crowds_side);
    balance->verdict = balance->trained.undecided.value > 0.5 ? VERDICT_DRAWN
                       : even && crowds_side == 0             ? VERDICT_FAIR
                       : favoured > 0 ? (start == START_SWAP ? VERDICT_CHOOSER : VERDICT_ORANGE)
                       : favoured < 0 && start != START_SWAP ? VERDICT_BLUE
                                                             : VERDICT_UNSETTLED;
    balance->reason = balance->verdict != VERDICT_UNSETTLED ? NULL
                      : even || side != 0                   ? "the strengths disagree"
                                                            : too_few_games;
    balance->trend = estimate_compare(score, balance->by_strength[0].from[start], 1);
}

TrainingPlan balance_training(BalancePlan plan, int net) {
    return (TrainingPlan){TRAINING_EFFORT * plan.effort, plan.seed * NETS + (uint64_t)net};
}

int balance_measure(Balance *balance, Rules *rules, BalancePlan plan, Workers workers) {
    *balance = (Balance){.real_start = rules_have_pie(rules) ? START_SWAP : START_CHOSEN};
    Study study = {balance, rules, workers, .rng = rng_stream(plan.seed, 0)};
    Net *own = rules->learned;
    for (int strength = 0; strength < STRENGTHS; strength++) {
        balance->nodes[strength] =
            strength == 0 ? plan.nodes : NEXT_STRENGTH * balance->nodes[strength - 1];
    }
    openings_init(&balance->openings, rules);
    measure_crowds(&study, CROWDS_EFFORT * plan.effort);
    for (int net = 0; study.error == 0 && net < NETS; net++) {
        study.error = plan.trainer(&study.nets[net], rules, balance_training(plan, net),
                                   (Workers){workers.jobs, workers.stop, NULL});
        balance->nets_used += net_if_better(study.nets[net]) != NULL;
    }
    measure_trained(&study, plan.effort);
    rules->learned = own;
    for (int net = 0; net < NETS; net++) {
        free(study.nets[net]);
    }
    free(study.pairings);
    free(study.openings);
    free(study.series.half_points);
    return study.error;
}
