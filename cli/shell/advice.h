/* Commands that help a player to choose, or to learn from a game. */
#ifndef SHELL_ADVICE_H
#define SHELL_ADVICE_H

#include "shell/shell.h"

/* The space that `moves` marks with that number. False if there is none. */
bool advice_marked_space(const Game *game, int number, SpaceName *name);

Action do_moves, do_hint, do_analyze;

#endif
