/* Why a move is not allowed, in the players' terms. */
#ifndef WORDS_REFUSAL_H
#define WORDS_REFUSAL_H

#include "base/buffer.h"
#include "game/game.h"

/* "a dash needs 4 segments; Orange has 3". The game is as it was when the move was refused. */
void narrate_refusal(Buffer *out, const Game *game, const MoveEffect *effect);

/* Where the player may place: "with a segment on row 1". */
void narrate_home(Buffer *out, const Rules *rules, Player player);

#endif
