/* Saving, so that no game and no note is lost. */
#ifndef TERMINAL_SAVING_H
#define TERMINAL_SAVING_H

#include "terminal/shell.h"

/* Takes the file that --log names, asking first if it holds something else. */
bool saving_use_log(Shell *shell, const char *path);

/* Remembers the file that `save` may replace without asking; NULL for none. */
void saving_name_file(Shell *shell, const char *path);

/* At a terminal it saves at once, and says so if it cannot. A move between bots may wait for
 * others. */
void saving_note_change(Shell *shell);

/* Saves what was left waiting. */
void saving_catch_up(Shell *shell);

/* Before the game is left for another or for good. It asks about whatever would be lost. */
bool saving_may_leave(Shell *shell);

/* At a terminal, the next game gets its own file, so that this one stays in its. */
void saving_leave_file(Shell *shell, bool to_replay_it);

/* The last save, and the way back. */
bool saving_finish(Shell *shell);

/* To the file that was typed, or else the last that was named. */
bool saving_save(Shell *shell, Slice typed);

/* Goes on in a saved game's own file. False, having said so, if another game has it. */
bool saving_continue_in(Shell *shell, const char *path);

#endif
