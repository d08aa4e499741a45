/* Puzzles at the prompt: each move is judged, and answered. */
#ifndef SHELL_QUIZ_H
#define SHELL_QUIZ_H

#include "shell/shell.h"

/* Sets up the present puzzle. False if memory ran out. */
bool quiz_pose(Shell *shell);

/* The move must be legal. */
bool quiz_try(Shell *shell, Move move);

/* Once a move has been judged: back to try again, or on to the next puzzle. */
bool quiz_go_on(Shell *shell);

Action do_skip, do_solution;

#endif
