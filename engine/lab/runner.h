/* Plays a playtest's games on several threads, and hands them on in order. */
#ifndef LAB_RUNNER_H
#define LAB_RUNNER_H

#include "lab/playtest.h"

typedef struct {
    int variant;
    const Match *match;
    int index;
    const Game *game;
    BotFailure forfeit; /* BOT_OK unless the game was */
    const char *detail;
} FinishedGame;

typedef struct {
    int jobs;
    const atomic_bool *stop; /* ends the run early, keeping the games that have finished */
    void *context;
    /* Optional. Called on any thread, to write out a game. */
    void (*describe)(const void *context, const FinishedGame *finished, Buffer *out);
    /* Optional. Called on the caller's thread, in the games' order. False ends the run. */
    bool (*deliver)(void *context, const Buffer *described, int games);
} RunOptions;

/* Returns 0, or an errno if memory or threads ran out, or EPROTO with the playtest's `failure`. */
int playtest_run(Playtest *playtest, const RunOptions *options);

#endif
