/* What Tab offers. */
#ifndef SHELL_COMPLETE_H
#define SHELL_COMPLETE_H

#include "shell/shell.h"

/* Has Readline complete commands, moves and file names. */
void complete_install(const Shell *shell);

#endif
