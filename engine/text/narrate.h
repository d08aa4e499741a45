/* What happened, or why it could not, in the players' terms. */
#ifndef TEXT_NARRATE_H
#define TEXT_NARRATE_H

#include "core/game.h"
#include "text/buffer.h"
#include "text/result_text.h"

/* "a dash needs 4 segments; Orange has 3". The game is as it was when the move was refused. */
void narrate_refusal(Buffer *out, const Game *game, const Walk *walk);

/* What the move does, without naming it or its mover: "moves to e6, grows by 2 (length 5)". */
void narrate_move(Buffer *out, const Rules *rules, const Walk *walk);

/* A sentence on how the game ended, or that it has not. The name of the winner may be empty. */
void narrate_result(Buffer *out, const Game *game, const char *winner_name);

/* Where the player may place: "with a segment on row 1". */
void narrate_home(Buffer *out, const Rules *rules, Player player);

#endif
