/* Says how a move stands, for a player who is choosing one. */
#ifndef COACH_STANDING_TEXT_H
#define COACH_STANDING_TEXT_H

#include "coach/judge.h"
#include "words/names.h"

/* Writes what the move does and what it leads to, in an ink that shows if that is good or bad. */
void standing_describe(Buffer *out, const Rules *rules, const Standing *standing,
                       const Names *names);

/* Writes where the move ends, and its first step too if `rival`, which may be NULL, ends there. */
void write_destination(Buffer *out, const Rules *rules, const MoveEffect *effect,
                       const MoveEffect *rival);

/* Writes "1 turn" or "3 turns", as the player who makes the first of the plies counts them. */
void write_turns(Buffer *out, const Rules *rules, int plies);

#endif
