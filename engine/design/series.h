/* A run of games between equal players from given openings, on several threads. */
#ifndef DESIGN_SERIES_H
#define DESIGN_SERIES_H

#include "playtest/playtest.h"

typedef struct {
    int jobs;
    const atomic_bool *stop;
    atomic_llong *games_played; /* is counted up; may be NULL */
} Workers;

typedef struct {
    int nodes; /* of a crowd */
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
