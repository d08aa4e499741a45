/* Who plays which colour. */
#ifndef SHELL_SEATS_H
#define SHELL_SEATS_H

#include "shell/shell.h"

/* The players change colours, and take their names with them. */
void seats_swap(Shell *shell);

Action do_bot;

#endif
