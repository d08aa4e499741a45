/* Completes a line when Tab is pressed. */
#ifndef TERMINAL_COMPLETE_H
#define TERMINAL_COMPLETE_H

#include "terminal/shell.h"

/* Has Readline complete commands, moves and file names. */
void complete_install(const Shell *shell);

#endif
