/* Plays a playtest's games on several threads, and hands them on in order. */
#ifndef LAB_RUNNER_H
#define LAB_RUNNER_H

#include "base/parallel.h"
#include "lab/playtest.h"

typedef struct {
    int variant;
    const Match *match;
    int index;
    const Game *game;
    BotFailure forfeit; /* BOT_OK unless a bot forfeited the game. */
    const char *detail;
} FinishedGame;

typedef struct {
    Workers workers; /* They count games. Stopping them keeps the games that have finished. */
    void *context;

    /* If this is given, it is called on any thread, to write out a game. */
    void (*describe)(const void *context, const FinishedGame *finished, Buffer *out);
    /* If this is given, it gets that text on the caller's thread, in order. False ends the run. */
    bool (*deliver)(void *context, const Buffer *described);
} RunOptions;

/* Returns 0; ENOMEM; EINTR if it was stopped; or EPROTO, with the playtest's `failure`. */
int playtest_run(Playtest *playtest, const RunOptions *options);

#endif
