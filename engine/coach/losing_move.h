/* Where a finished game was lost. It is much quicker than a whole analysis. */
#ifndef COACH_LOSING_MOVE_H
#define COACH_LOSING_MOVE_H

#include "game/game.h"

/*
 * The loser's first move after which the loss is proven from there to the end; `ply` is 0 if there
 * is none. It takes the game's moves back. False if memory ran out.
 */
bool find_losing_move(Game *game, int *ply, Move *move);

#endif
