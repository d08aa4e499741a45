/* Saving and loading, so that no game is lost. */
#ifndef SHELL_KEEPING_H
#define SHELL_KEEPING_H

#include "shell/verbs.h"

/* Takes the file that --log names, asking first if it holds something else. */
bool keeping_use_log(Shell *shell, const char *path);

/* Remembers the file that `save` may replace without asking; NULL for none. */
void keeping_own(Shell *shell, const char *path);

/* Saves a game at a terminal, and says so if it cannot. */
void keeping_note_change(Shell *shell);

/* Before a replay's unsaved notes would be lost. False if saving them was wanted and failed. */
bool keeping_offer_to_save_notes(Shell *shell);

/* The last save, and the way back. */
bool keeping_finish(Shell *shell);

/* Reads a log as the shell's own file, or offers the moves before a bad line. NULL if neither. */
Record *keeping_open_log(Shell *shell, const char *path);

Action do_save, do_load, do_new, do_note, do_play, do_replay, do_quit;

#endif
