/*
 * A run is moves that follow each other with nothing to show where one ends, as in "ne nw se sw".
 * The rules say how long each is. A run is taken only if all of it reads well, and in only one way.
 */
#ifndef IMPORT_MOVE_RUN_H
#define IMPORT_MOVE_RUN_H

#include "game/game.h"

typedef struct {
    const char *end;
    Move last;
    int read; /* how many moves it has, or how many come before the bad one */
} MoveRun;

/* Checks the run that `text` begins with. After a player's label, it must be a single move. */
bool move_run_check(const Game *game, Slice text, bool labelled, MoveRun *run, Problem *problem);

/* Refuses a dash whose last steps could also be the next move. */
bool move_run_check_bent_dash(const Game *game, Slice text, Problem *problem);

#endif
