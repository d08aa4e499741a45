/* Saving, so that no game is lost. */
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

/* Before the game is left for another or for good. */
bool keeping_may_leave(Shell *shell);

/* At a terminal, the next game gets its own file, so that this one stays in its. */
void keeping_turn_page(Shell *shell);

/* Reads the argument as a shell would: without quotes, and with ~ for the home folder. */
bool keeping_with_path(Shell *shell, Slice argument, bool (*use)(Shell *shell, const char *path));

Action do_save, do_note;

#endif
