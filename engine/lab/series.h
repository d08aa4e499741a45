/* A run of games between equal players from given openings, on several threads. */
#ifndef LAB_SERIES_H
#define LAB_SERIES_H

#include "base/parallel.h"
#include "lab/playtest.h"

typedef struct {
    BotSpec bot;
    uint64_t seed;
    int games;
    const Opening *openings;

    /* What came of it. */
    uint8_t *half_points; /* Orange's, for each game; the caller gives the room */
    int64_t plies;
    int64_t distinct;
} Series;

/* These return 0 or an errno, which is EINTR if they were stopped. */

/* The rules must have their tables. */
int series_play(Series *series, Rules *rules, Workers workers);

int playtest_play(Playtest *playtest, Workers workers);

#endif
