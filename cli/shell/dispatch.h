/* Decides whether a line is a command, moves or a heading, and has it carried out. */
#ifndef SHELL_DISPATCH_H
#define SHELL_DISPATCH_H

#include "shell/shell.h"

/* The line is clean, but may have tabs. */
bool dispatch_line(Shell *shell, Slice line);

#endif
