#include "lab/series.h"

#include "lab/runner.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static void note_result(const void *context, const FinishedGame *finished, Buffer *out) {
    const Series *series = context;
    (void)out;
    series->half_points[finished->index] = (uint8_t)half_points(finished->game, ORANGE);
}

int series_play(Series *series, const Rules *rules, Workers workers) {
    Variant *variant = calloc(1, sizeof *variant);
    if (!variant) {
        return ENOMEM;
    }
    variant->rules = rules;
    Match *match = &variant->matches[MATCH_MAIN];
    match->games = series->games;
    memcpy(match->bots, series->bots, sizeof match->bots);
    match->paired = match->results_only = true;
    match->openings = series->openings;

    Playtest playtest = {series->seed, .shard = {0, 1}, .variant_count = 1, .variants = {variant}};
    const int error =
        playtest_run(&playtest, &(RunOptions){workers, series, .describe = note_result});
    series->plies = (int64_t)match->stats.measures[MEASURE_PLIES].x;
    match_destroy(match);
    free(variant);
    return error;
}
