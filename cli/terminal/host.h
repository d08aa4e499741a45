/* Does for the controller what only a front end can: files, the clock, training and progress. */
#ifndef TERMINAL_HOST_H
#define TERMINAL_HOST_H

#include "terminal/shell.h"

extern const Host terminal_host;

/* Opens a log as the shell's named file, or its moves up to a bad line. It may return NULL. */
Cursor *open_game_from_log(Shell *shell, const char *path, bool to_play);

#endif
