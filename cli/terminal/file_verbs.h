/* The commands that only a terminal has: files, the clock and the way out. */
#ifndef TERMINAL_FILE_VERBS_H
#define TERMINAL_FILE_VERBS_H

#include "terminal/shell.h"

/* Up to one with no name. */
extern const Verb file_verbs[];

/* Reads a log as the shell's own file, or offers the moves before a bad line. NULL if neither. */
Cursor *open_game_from_log(Shell *shell, const char *path);

#endif
