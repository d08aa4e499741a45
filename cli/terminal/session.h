/* Runs the loop that reads lines, from a person or a pipe, until they end. */
#ifndef TERMINAL_SESSION_H
#define TERMINAL_SESSION_H

#include "terminal/shell.h"

/* Sets a shell up as the command line asks. Its controller has nothing open yet. */
void session_init(Shell *shell, const Options *options, TerminalStyle style, uint64_t seed);

/* Runs the loop, and then releases all that the shell holds. */
Status session_run(Shell *shell);

/* Releases a shell that is not run after all, and prints any errors that its controller has. */
void session_destroy(Shell *shell);

#endif
