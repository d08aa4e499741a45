/* These are the commands that only a terminal has: files, the clock, the key and the way out. */
#ifndef TERMINAL_FILE_VERBS_H
#define TERMINAL_FILE_VERBS_H

#include "terminal/shell.h"

/* The list ends with one that has no name. */
extern const Verb file_verbs[];

/* Reads a log as the shell's named file, or takes the moves before a bad line. NULL if neither. */
Cursor *open_game_from_log(Shell *shell, const char *path, bool to_play);

#endif
