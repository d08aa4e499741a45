#include "design/balance.h"

#include "variant/values.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>

/* Games at an effort of 1, for a variant that costs as much as duel. */
enum {
    PILOT_GAMES = 40,
    ROUNDS = 8,
    REAL_START_GAMES = 420,
    OTHER_START_GAMES = 120,
    FEWEST_GAMES = 12
};
static const int picking_games[STRENGTHS] = {6000, 1400, 200};

enum { DUELS_PLIES = 50, NEXT_STRENGTH = 4, SHARE_SEEN = 4 };

#define FAIR_SCORE 0.05 /* from a half */
#define FAIR_INTERVAL 0.10

const char *const start_words[START_KINDS] = {
    [START_RANDOM] = "random", [START_CHOSEN] = "chosen", [START_SWAP] = "swap"};
const char *const verdict_words[] = {[VERDICT_FAIR] = "fair",
                                     [VERDICT_ORANGE] = "orange",
                                     [VERDICT_BLUE] = "blue",
                                     [VERDICT_CHOOSER] = "chooser",
                                     [VERDICT_UNSETTLED] = "unsettled"};

typedef struct {
    Balance *balance;
    Rules *rules;
    Workers workers;
    Rng rng;
    double scale; /* of the numbers of games */
    int error;
    Series series; /* the last one played */
    Pairing *pairings;
    Opening *openings;
} Study;

static int scaled(const Study *study, int games) {
    return max_int((int)(games * study->scale), FEWEST_GAMES);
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
static bool play(Study *study, int strength, bool from_pairings) {
    Series *series = &study->series;
    for (int i = 0; i < series->games; i++) {
        study->openings[i] = openings_heads(&study->balance->openings, study->pairings[i]);
    }
    series->nodes = study->balance->nodes[strength];
    series->seed = rng_next(&study->rng);
    series->openings = from_pairings ? study->openings : NULL;
    study->error = series_play(series, study->rules, study->workers);
    study->balance->games += series->games;
    return study->error == 0;
}

/* Costly variants get fewer games. Cost is estimated, not timed, so that a seed gives one result.
 */
static void scale_to_cost(Study *study, double effort) {
    if (make_room(study, PILOT_GAMES) && play(study, 0, false)) {
        const int words = (study->rules->board.spaces + 63) / 64;
        const double node_cost =
            (1 + words) / 2.0 *
            max_int(setting_most(&study->rules->settings, KEY_MOVE_STEPS) - 1, 1);
        const double plies = (double)study->series.plies / PILOT_GAMES;
        study->scale = effort * fmin(DUELS_PLIES / (fmax(plies, 1) * node_cost), 1.5);
    }
}

/* The first rounds try every pairing alike. After them, games go where the choice is close. */
static void pick_at(Study *study, int strength) {
    Openings *openings = &study->balance->openings;
    const int of_four_even = study->balance->real_start == START_SWAP ? 3 : 1;
    for (int round = 0;
         round < ROUNDS && make_room(study, scaled(study, picking_games[strength] / ROUNDS));
         round++) {
        for (int i = 0; i < study->series.games; i++) {
            study->pairings[i] =
                strength == 0 && round < ROUNDS / 3 + 1 ? openings_draw_any(openings, &study->rng)
                : i % 4 < of_four_even                  ? openings_draw_even(openings, &study->rng)
                                       : openings_draw_strong(openings, &study->rng);
        }
        for (int i = 0, games = play(study, strength, true) ? study->series.games : 0; i < games;
             i++) {
            openings_add_game(openings, study->pairings[i], study->series.half_points[i]);
        }
        openings_estimate(openings);
    }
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

/* On games that had no part in the picking. */
static void score_start(Study *study, StartKind start) {
    Balance *balance = study->balance;
    const Pairing *picks = start == START_SWAP ? balance->even : balance->strong;
    const int count = start == START_SWAP ? balance->even_count : balance->strong_count;
    const int games =
        scaled(study, start == balance->real_start ? REAL_START_GAMES : OTHER_START_GAMES);
    Ratio all = {0};
    int64_t distinct = 0;
    int64_t undecided = 0;
    for (int strength = 0; strength < STRENGTHS && make_room(study, games); strength++) {
        for (int i = 0; i < games; i++) {
            study->pairings[i] = picks[i % count];
        }
        Ratio score = {0};
        for (int i = 0, played = play(study, strength, start != START_RANDOM) ? games : 0;
             i < played; i++) {
            ratio_add(&score, study->series.half_points[i], 2);
            undecided += study->series.half_points[i] == 1;
        }
        double leads[EVEN_PICKS];
        for (int i = 0; i < count && start == START_SWAP; i++) {
            const Openings *openings = &balance->openings;
            leads[i] = openings->points[picks[i].orange][picks[i].blue] -
                       openings->games[picks[i].orange][picks[i].blue] / 2;
        }
        score = start == START_SWAP ? choosers_score(&study->series, count, leads) : score;
        balance->by_strength[strength][start] =
            estimate_share(score, (double)study->series.distinct / games);
        ratio_merge(&all, &score);
        distinct += study->series.distinct;
    }
    const double fresh = (double)distinct / (STRENGTHS * games);
    balance->overall[start] = estimate_share(all, fresh);
    if (start == balance->real_start) {
        balance->undecided =
            estimate_share(ratio_of_count(undecided, (int64_t)STRENGTHS * games), fresh);
    }
}

void balance_judge(Balance *balance) {
    const StartKind start = balance->real_start;
    const Estimate score = balance->overall[start];
    bool any_above = false;
    bool any_below = false;
    bool any_unfair = false;
    for (int strength = 0; strength < STRENGTHS; strength++) {
        const Estimate own = balance->by_strength[strength][start];
        any_above |= own.low > 0.5;
        any_below |= own.high < 0.5;
        any_unfair |= own.low > 0.5 + FAIR_INTERVAL || own.high < 0.5 - FAIR_INTERVAL;
    }
    const bool high = score.low > 0.5 + FAIR_SCORE;
    const bool low = score.high < 0.5 - FAIR_SCORE && start != START_SWAP;
    const bool even = fabs(score.value - 0.5) <= FAIR_SCORE && score.low >= 0.5 - FAIR_INTERVAL &&
                      score.high <= 0.5 + FAIR_INTERVAL;
    balance->verdict = even && !any_unfair ? VERDICT_FAIR
                       : high && !any_below
                           ? (start == START_SWAP ? VERDICT_CHOOSER : VERDICT_ORANGE)
                       : low && !any_above ? VERDICT_BLUE
                                           : VERDICT_UNSETTLED;
    balance->reason = balance->verdict != VERDICT_UNSETTLED ? NULL
                      : even || high || low || (any_above && any_below)
                          ? "the strengths disagree"
                          : "the score is too near the edge of fairness for so many games; more "
                            "--effort may settle it";
    balance->trend = estimate_compare(balance->by_strength[STRENGTHS - 1][start],
                                      balance->by_strength[0][start], 1);
}

int balance_measure(Balance *balance, Rules *rules, BalancePlan plan, Workers workers) {
    *balance = (Balance){.real_start = rules_have_pie(rules) ? START_SWAP : START_CHOSEN};
    Study study = {balance, rules, workers, .rng = rng_stream(plan.seed, 0)};
    for (int strength = 0; strength < STRENGTHS; strength++) {
        balance->nodes[strength] =
            strength == 0 ? plan.nodes : NEXT_STRENGTH * balance->nodes[strength - 1];
    }
    openings_init(&balance->openings, rules);
    scale_to_cost(&study, plan.effort);
    for (int strength = 0; strength < STRENGTHS && rules_placings(rules) > 0; strength++) {
        openings_discount(&balance->openings);
        pick_at(&study, strength);
    }
    balance->strong_count = openings_strongest(&balance->openings, balance->strong, STRONG_PICKS);
    balance->even_count = openings_evenest(&balance->openings, balance->even, EVEN_PICKS);
    for (StartKind start = 0; start < START_KINDS; start++) {
        score_start(&study, start);
    }
    balance_judge(balance);
    free(study.pairings);
    free(study.openings);
    free(study.series.half_points);
    return study.error;
}
