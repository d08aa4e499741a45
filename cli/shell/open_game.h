/* Going from one game to another, between play and replay, and out. */
#ifndef SHELL_OPEN_GAME_H
#define SHELL_OPEN_GAME_H

#include "shell/shell.h"

/* Reads a log as the shell's own file, or offers the moves before a bad line. NULL if neither. */
Cursor *open_game_from_log(Shell *shell, const char *path);

Action do_load, do_new, do_rematch, do_play, do_replay, do_quit;

#endif
