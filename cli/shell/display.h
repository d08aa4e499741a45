/* What the shell shows of its game. */
#ifndef SHELL_DISPLAY_H
#define SHELL_DISPLAY_H

#include "shell/shell.h"

void display_welcome(const Shell *shell);

/* Gives the terminal back, with the last position on it. */
void display_farewell(Shell *shell);

void display_how_to_move(const Shell *shell);

/* The board, what has just happened, and what the player to move needs to know. */
void display_if_stale(Shell *shell);

/* Prints the lines that were waiting to follow the board. */
void display_unshown(Shell *shell);

/* The board alone, leaving that many rows of the window for what follows. */
void display_scene(const Shell *shell, Scene *scene, int spare_rows);

/* Shows a legal move as a ghost. In place, that is then the move that Enter plays. */
void display_move(Shell *shell, Move move);

/* Brings a board that is in place up to date, with a remark where the prompt would be. */
void display_while_busy(Shell *shell, const char *remark);

Action do_board, do_history, do_rules;

#endif
