/* Where a decided game was given away for good. It is much quicker than a whole analysis. */
#ifndef COACH_TURNING_POINT_H
#define COACH_TURNING_POINT_H

#include "game/game.h"

#include <stdatomic.h>

typedef struct {
    int ply; /* 0 if nobody lost, or the loser never moved */
    Move move;
    Move better;   /* NO_MOVE if the game was lost even before */
    double before; /* the loser's chances, as search_chance has them, with hindsight */
    double after;
} TurningPoint;

/* It takes the game's moves back. False if memory ran out. */
bool turning_point_find(TurningPoint *point, Game *game, const atomic_bool *stop);

#endif
