/* Says how a game is lost, in words that name the spaces. */
#ifndef COACH_IDEA_H
#define COACH_IDEA_H

#include "coach/judge.h"
#include "words/names.h"

/* The line leads from the game's position to its end. Writes "Bo answers at f7, and ...". */
void idea_explain(Buffer *out, const Game *game, const Line *line, const Names *names);

#endif
