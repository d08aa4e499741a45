/* Making variations in a replay, and getting about among them. */
#ifndef SHELL_BRANCHES_H
#define SHELL_BRANCHES_H

#include "shell/shell.h"

/* The move must be legal. It begins a variation, unless the record has it already. */
bool branches_play(Shell *shell, Move move);

Action do_variation, do_variations, do_main, do_promote, do_delete;

#endif
