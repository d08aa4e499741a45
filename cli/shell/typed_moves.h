/* Moves that are typed, pasted or piped, with the questions that they can raise. */
#ifndef SHELL_TYPED_MOVES_H
#define SHELL_TYPED_MOVES_H

#include "shell/shell.h"

/* Plays the line's moves and keeps its notes. The line may have tabs. */
bool typed_moves_play(Shell *shell, Slice line);

/* An empty line plays the move that is picked or on offer, or else goes on: bots, replay or
 * puzzles. */
bool typed_moves_take_enter(Shell *shell);

#endif
