/* Moving through a replay. */
#ifndef SHELL_NAVIGATION_H
#define SHELL_NAVIGATION_H

#include "shell/shell.h"

/* Leaves `count` alone if the argument is empty. */
bool read_count(const Shell *shell, Slice argument, int *count);

Action do_next, do_back, do_goto, do_start, do_end, do_auto;

#endif
