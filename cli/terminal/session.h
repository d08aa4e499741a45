/* The loop that reads lines, from a person or a pipe, until they end. */
#ifndef TERMINAL_SESSION_H
#define TERMINAL_SESSION_H

#include "terminal/shell.h"

/* Sets a shell up as the command line asks. It has no game yet. */
void session_init(Shell *shell, const Options *options, TerminalStyle style, Mode mode);

/* Releases all that the shell holds. */
Status session_run(Shell *shell);

/* For a shell that is not run after all. */
void session_destroy(Shell *shell);

#endif
