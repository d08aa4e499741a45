/* What a move is good for, where no proof says. These add a phrase with no subject: "grows by 1".
 */
#ifndef COACH_PURPOSE_H
#define COACH_PURPOSE_H

#include "coach/judge.h"
#include "game/game.h"
#include "words/names.h"

/* Of a legal move that does not end the game. */
void purpose_explain(Buffer *out, const Game *game, Move move, const Standings *standings,
                     const Names *names);

/* What speaks for that colour, once both snakes are placed. */
void purpose_of_colour(Buffer *out, const Game *game, Player colour);

#endif
