/* What a player needs to be told, and when. Each writes whole lines, as in words/ink.h. */
#ifndef CONTROLLER_GUIDE_H
#define CONTROLLER_GUIDE_H

#include "controller/state.h"

/* The aim of the game, and what else there is to play. */
void guide_welcome(Buffer *out, const Controller *controller);

/* What to do now. It says less as the game goes on. */
void guide_turn(Buffer *out, const Controller *controller);

/* Nothing unless there has been a rematch. */
void guide_score(Buffer *out, const Controller *controller);

void guide_how_to_move(Buffer *out, const Position *position);

/* The commands that suit the moment, up to a NULL. "Enter" stands for an empty line. */
const char *const *guide_buttons(const Controller *controller);

#endif
