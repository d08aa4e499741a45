#include "lab/series.h"

#include "lab/runner.h"
#include "variant/symmetry.h"

#include <errno.h>
#include <stdlib.h>

typedef struct {
    Workers workers;
    uint8_t *half_points;
} Listener;

static void note_result(const void *context, const FinishedGame *finished, Buffer *out) {
    const Listener *listener = context;

    (void)out;
    listener->half_points[finished->index] = (uint8_t)half_points(finished->game, ORANGE);
}

static bool count_games(void *context, const Buffer *described, int games) {
    const Listener *listener = context;
    (void)described;
    if (listener->workers.done) {
        *listener->workers.done += games;
    }
    return true;
}

static int play(Playtest *playtest, Listener listener) {
    const RunOptions options = {listener.workers.jobs, listener.workers.stop, &listener,
                                listener.half_points ? note_result : NULL, count_games};
    const int error = playtest_run(playtest, &options);
    return error == 0 && playtest->interrupted ? EINTR : error;
}

int playtest_play(Playtest *playtest, Workers workers) {
    return play(playtest, (Listener){workers, NULL});
}

int series_play(Series *series, Rules *rules, Workers workers) {
    Variant *variant = calloc(1, sizeof *variant);
    if (!variant) {
        return ENOMEM;
    }
    variant->rules = rules;
    variant->users = 1;
    Match *match = &variant->matches[MATCH_MAIN];
    match->games = series->games;
    match->bots[FIRST_SEAT] = match->bots[SECOND_SEAT] = series->bot;
    match->results_only = true;
    match->openings = series->openings;
    match->mirrors = rules_mirror_sideways(rules);
    Playtest playtest = {series->seed, .shard = {0, 1}, .variant_count = 1, .variants = {variant}};
    const int error = play(&playtest, (Listener){workers, series->half_points});
    series->plies = (int64_t)match->stats.measures[MEASURE_PLIES].x;
    series->distinct = match->distinct.count;
    match_destroy(match);
    free(variant);
    return error;
}
