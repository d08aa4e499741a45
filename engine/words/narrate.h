/* What happened, in the players' terms. */
#ifndef WORDS_NARRATE_H
#define WORDS_NARRATE_H

#include "game/game.h"

/* What the move does, without naming it or its mover: "moves to e6, grows by 2 (length 5)". */
void narrate_move(Buffer *out, const Rules *rules, const MoveEffect *effect);

/* A sentence on how the game ended, or that it has not. The name of the winner may be empty. */
void narrate_result(Buffer *out, const Game *game, const char *winner_name);

#endif
