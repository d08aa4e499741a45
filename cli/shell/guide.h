/* What a player needs to be told, and when. Each writes whole lines, not yet folded. */
#ifndef SHELL_GUIDE_H
#define SHELL_GUIDE_H

#include "shell/shell.h"

/* Coil is recommended, except to those who are playing it. */
bool guide_recommends_coil(const Shell *shell);

/* The aim of the game, and what else there is to play. */
void guide_welcome(Buffer *out, const Shell *shell);

/* What to do now. It says less as the game goes on. */
void guide_turn(Buffer *out, const Shell *shell);

/* Nothing unless there has been a rematch. */
void guide_score(Buffer *out, const Shell *shell);

#endif
