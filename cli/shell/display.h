/* What the shell shows of its game. */
#ifndef SHELL_DISPLAY_H
#define SHELL_DISPLAY_H

#include "shell/shell.h"
#include "view/scene.h"

void display_welcome(Shell *shell);
void display_how_to_move(const Shell *shell);

/* The board, what has just happened, and what the player to move needs to know. */
void display_if_stale(Shell *shell);

/* Prints the lines that were waiting to follow the board. */
void display_unshown(Shell *shell);

/* The board alone, leaving that many rows of the window for what follows. */
void display_scene(Shell *shell, const Scene *scene, int spare_rows);

Action do_board, do_history, do_rules;

#endif
