/* Plays a series of games from given openings, for their results alone. */
#ifndef LAB_SERIES_H
#define LAB_SERIES_H

#include "ai/bot.h"
#include "ai/deal.h"
#include "base/parallel.h"

typedef struct {
    BotSpec bots[SEATS]; /* They change colours after each game. */
    uint64_t seed;
    int games;
    const Opening *openings; /* There is one for each game; or NULL, for random ones. */

    /* These are filled in. The caller gives room for Orange's half points in each game. */
    uint8_t *half_points;
    int64_t plies;
} Series;

/* Returns 0 or an errno, as playtest_run does. */
int series_play(Series *series, const Rules *rules, Workers workers);

#endif
