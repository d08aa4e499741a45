/* The loop that reads lines, from a person or a pipe, until they end. */
#ifndef SHELL_SESSION_H
#define SHELL_SESSION_H

#include "shell/shell.h"

/* Releases all that the shell holds. */
Status session_run(Shell *shell);

#endif
