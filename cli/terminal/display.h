/* Shows what the controller has to say: in the window, as boards that scroll, or down a pipe. */
#ifndef TERMINAL_DISPLAY_H
#define TERMINAL_DISPLAY_H

#include "terminal/shell.h"

void display_welcome(const Shell *shell);

/* Takes the controller's output, and shows it. */
void display_output(Shell *shell);

/* If the board has changed, shows it with the news and what the player to move needs to know. */
void display_if_stale(Shell *shell);

/* Brings a board that is in place up to date, with a remark where the prompt would be. */
void display_while_busy(Shell *shell, const char *remark);

/* Gives the terminal back, with the last position on it. */
void display_farewell(Shell *shell);

#endif
