/* Says what a move is good for when nothing is proven, as a phrase such as "grows by 1". */
#ifndef COACH_PURPOSE_H
#define COACH_PURPOSE_H

#include "coach/judge.h"
#include "words/names.h"

/* The move must be legal, and must not end the game. */
void purpose_explain(Buffer *out, const Game *game, Move move, const Standings *standings,
                     const Names *names);

/* Says what speaks for choosing that colour, once both snakes are placed. */
void purpose_of_colour(Buffer *out, const Game *game, Player colour);

#endif
