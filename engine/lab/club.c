#include "lab/club.h"

#include "ai/builtin_bots.h"
#include "ai/train.h"
#include "lab/runner.h"
#include "variant/values.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>

/* These are a whole club's games, for a variant that costs as much as chase. */
enum {
    PILOT_GAMES = 24,
    PICKING_GAMES = 1800,
    PICKING_ROUNDS = 9,
    OTHER_START_GAMES = 36,
    FEWEST_GAMES = 8,
};
static const int real_start_games[STRENGTHS] = {96, 108, 30};

enum { USUAL_PLIES = 80, NEXT_STRENGTH = 4, SHARE_SEEN = 4 };
#define TRAINING_EFFORT 0.06
#define MOST_SCALE 1.5

typedef struct {
    Club *club;
    const Rules *rules;
    ClubPlan plan;
    Workers workers;
    Rng rng;
    double scale; /* The numbers of games are multiplied by this. */
    int error;
    Net *nets[CLUB_NETS];

    /* These describe the latest series of games. */
    Pairing *pairings; /* Each serves two games. */
    Opening *openings;
    uint8_t *half_points; /* Orange's result in each game. */
    uint64_t plies;
} Session;

StartKind real_start(const Rules *rules) {
    return rules_have_pie(rules) ? START_SWAP : START_CHOSEN;
}

int club_nodes(ClubPlan plan, int strength) {
    return (int)lround(plan.nodes * pow(NEXT_STRENGTH, strength));
}

/* The number is even, since each opening is played twice, with the players changing colours. */
static int scaled(const Session *session, int games) {
    return max_int((int)(games * session->scale) / 2 * 2, FEWEST_GAMES);
}

static void note_result(const void *context, const FinishedGame *finished, Buffer *out) {
    const Session *session = context;
    (void)out;
    session->half_points[finished->index] = (uint8_t)half_points(finished->game, ORANGE);
}

/* Plays from the pairings, or else from random placings. Every series has a fresh seed. */
static bool play_series(Session *session, int games, int nodes, bool from_pairings) {
    if (session->error != 0) {
        return false;
    }
    Variant *variant = calloc(1, sizeof *variant);
    if (!variant) {
        session->error = ENOMEM;
        return false;
    }
    variant->rules = session->rules;
    Match *match = &variant->matches[MATCH_MAIN];
    match->games = games;
    match->paired = match->results_only = true;
    for (SeatIndex seat = 0; seat < SEATS; seat++) {
        match->bots[seat] =
            (BotSpec){bot_spec(BOT_TRAINED_CROWD).type, nodes, .net = session->nets[seat]};
    }
    if (from_pairings) {
        for (int i = 0; i < games; i++) {
            session->openings[i] =
                openings_heads(&session->club->openings, session->pairings[i / 2]);
        }
        match->openings = session->openings;
    }
    Playtest playtest = {rng_next(&session->rng), .shard = {0, 1}, .variant_count = 1,
                         .variants = {variant}};
    session->error =
        playtest_run(&playtest, &(RunOptions){session->workers, session, .describe = note_result});
    session->plies = match->stats.measures[MEASURE_PLIES].x;
    session->club->games += games;
    match_destroy(match);
    free(variant);
    return session->error == 0;
}

/* Costly variants get fewer games. Cost is counted, not timed, so that a seed gives one result. */
static void scale_to_cost(Session *session) {
    if (play_series(session, PILOT_GAMES, session->plan.nodes, false)) {
        const Rules *rules = session->rules;
        const int words = (rules->board.spaces + 63) / 64;
        const double node_cost =
            (1 + words) / 2.0 * max_int(setting_most(&rules->settings, KEY_MOVE_STEPS) - 1, 1);
        const double plies = fmax((double)session->plies / PILOT_GAMES, 1);
        session->scale = session->plan.size * fmin(USUAL_PLIES / (plies * node_cost), MOST_SCALE);
    }
}

/* The first rounds try every pairing alike. After that, games go where the choice is close. */
static Pairing draw_pairing(Session *session, int round, int index) {
    const Openings *openings = &session->club->openings;
    const int even_of_four = real_start(session->rules) == START_SWAP ? 3 : 1;
    if (round < PICKING_ROUNDS / 3) {
        return openings_draw_any(openings, &session->rng);
    }
    if (index % 4 < even_of_four) {
        return openings_draw_even(openings, &session->rng);
    }
    return openings_draw_strong(openings, &session->rng);
}

static void pick_openings(Session *session) {
    Openings *openings = &session->club->openings;
    const int games = scaled(session, PICKING_GAMES / PICKING_ROUNDS);
    for (int round = 0; round < PICKING_ROUNDS; round++) {
        for (int i = 0; i < games / 2; i++) {
            session->pairings[i] = draw_pairing(session, round, i);
        }
        if (!play_series(session, games, max_int(session->plan.nodes / 2, 1), true)) {
            return;
        }
        for (int i = 0; i < games; i++) {
            openings_add_game(openings, session->pairings[i / 2], session->half_points[i]);
        }
        openings_estimate(openings);
    }
}

static void tally_game(Tally *tally, int half_points) {
    tally->games++;
    tally->half_points += half_points;
    if (half_points == 1) {
        tally->undecided++;
    }
}

/*
 * The chooser takes whichever colour has led from that opening, in the picking games and in the
 * first games of this series. Only the games after those are scored.
 */
static Tally choosers_tally(const Session *session, int games, const Picks *picks) {
    const Openings *openings = &session->club->openings;
    double leads[EVEN_PICKS] = {0};
    for (int i = 0; i < picks->count; i++) {
        const Pairing pick = picks->items[i];
        leads[i] =
            openings->points[pick.orange][pick.blue] - openings->games[pick.orange][pick.blue] / 2;
    }
    Tally tally = {0};
    for (int i = 0; i < games; i++) {
        double *lead = &leads[i / 2 % picks->count];
        const int oranges = session->half_points[i];
        if (i < games / SHARE_SEEN) {
            *lead += (oranges - 1) / 2.0;
        } else {
            tally_game(&tally, *lead > 0 ? oranges : 2 - oranges);
        }
    }
    return tally;
}

/* Only games that had no part in the picking are scored. */
static Tally score_start(Session *session, StartKind start, int strength, int games) {
    const Openings *openings = &session->club->openings;
    const Picks picks = start == START_SWAP ? openings_evenest(openings, EVEN_PICKS)
                                            : openings_strongest(openings, STRONG_PICKS);
    games = scaled(session, games);
    for (int i = 0; i < games / 2; i++) {
        session->pairings[i] = picks.items[i % picks.count];
    }
    Tally tally = {0};
    if (!play_series(session, games, club_nodes(session->plan, strength), start != START_RANDOM)) {
        return tally;
    }
    if (start == START_SWAP) {
        return choosers_tally(session, games, &picks);
    }
    for (int i = 0; i < games; i++) {
        tally_game(&tally, session->half_points[i]);
    }
    return tally;
}

static void score_starts(Session *session) {
    const StartKind real = real_start(session->rules);
    for (int strength = 0; strength < STRENGTHS; strength++) {
        if (strength == HEADLINE_STRENGTH || !session->plan.headline_only) {
            session->club->tallies[strength][real] =
                score_start(session, real, strength, real_start_games[strength]);
        }
    }
    for (StartKind start = 0; start < START_KINDS; start++) {
        if (start != real && rules_placings(session->rules) > 0) {
            session->club->tallies[HEADLINE_STRENGTH][start] =
                score_start(session, start, HEADLINE_STRENGTH, OTHER_START_GAMES);
        }
    }
}

static void train_nets(Session *session) {
    const Workers workers = {session->workers.jobs, session->workers.stop, NULL};
    for (int i = 0; i < CLUB_NETS && session->error == 0; i++) {
        const TrainingPlan plan = {TRAINING_EFFORT * session->plan.size, rng_next(&session->rng),
                                   false};
        session->error = train(&session->nets[i], session->rules, plan, workers);
        if (session->error == 0 && !net_to_use(session->nets[i], session->rules)) {
            session->club->weak_nets++;
        }
    }
}

int club_play(Club *club, const Rules *rules, ClubPlan plan, Workers workers) {
    enum { MOST_GAMES = 2 * PICKING_GAMES / PICKING_ROUNDS };
    uint8_t half_points[MOST_GAMES];
    Pairing pairings[MOST_GAMES];
    Opening openings[MOST_GAMES];
    Session session = {club, rules, plan, workers, .rng = rng_stream(plan.seed, 0)};
    session.pairings = pairings;
    session.openings = openings;
    session.half_points = half_points;
    *club = (Club){0};
    openings_init(&club->openings, rules);

    train_nets(&session);
    scale_to_cost(&session);
    if (rules_placings(rules) > 0) {
        pick_openings(&session);
    }
    score_starts(&session);
    for (int i = 0; i < CLUB_NETS; i++) {
        free(session.nets[i]);
    }
    return session.error;
}
