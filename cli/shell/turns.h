/* Moves by people and by bots. */
#ifndef SHELL_TURNS_H
#define SHELL_TURNS_H

#include "shell/shell.h"

/* The move must be legal. */
bool turns_play(Shell *shell, Move move);

/* Until a person is to move, the game ends, or Ctrl-C pauses them. */
bool turns_let_bots_play(Shell *shell);

Action do_undo, do_redo;

#endif
