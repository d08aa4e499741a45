/* Who plays which colour. */
#ifndef SHELL_SEATS_H
#define SHELL_SEATS_H

#include "shell/shell.h"

/* The players change colours, and take their names with them. */
void seats_swap(Shell *shell);

/* Under the pie rule, for the player who is seated as Blue. */
void seats_take_colour(Shell *shell, Player colour);

Action do_bot, do_choose;

/* A person's game against a bot goes on against it, unless a bot has been seated already. */
void seats_take_logged_opponent(Shell *shell);

#endif
