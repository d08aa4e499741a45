/* Says what happened, in the players' terms. */
#ifndef WORDS_NARRATE_H
#define WORDS_NARRATE_H

#include "game/game.h"
#include "words/names.h"

/* Writes what the move does, without its mover: "moves to e6, grows by 2 (length 5)". */
void narrate_move(Buffer *out, const Rules *rules, const MoveEffect *effect, const Names *names);

/* Writes a sentence on a move that has been made: "Bo moved to i4 and bit off 3." */
void narrate_past_move(Buffer *out, const Rules *rules, const MoveEffect *effect,
                       const Names *names);

/* Writes a move as a list for people has it: "g6 +2", "dash b5" or "f9 bit 3". */
void narrate_move_briefly(Buffer *out, const Rules *rules, const MoveEffect *effect);

/* Writes a sentence on how the game ended, or says that it has not. */
void narrate_result(Buffer *out, const Game *game, const Names *names);

#endif
