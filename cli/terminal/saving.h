/* Saves the shell's game, so that no move and no note is lost. */
#ifndef TERMINAL_SAVING_H
#define TERMINAL_SAVING_H

#include "base/slice.h"
#include "terminal/shell.h"

/* Takes the file that --log names. If it holds something else, that needs a yes or --force. */
bool saving_use_log(Shell *shell, const char *path);

/* Remembers the file that `save` may replace without asking, or none if `path` is NULL. */
void saving_name_file(Shell *shell, const char *path);

/* Goes on in a saved game's own file. Returns false, having said so, if another game has it. */
bool saving_continue_in(Shell *shell, const char *path);

/* At a terminal this saves at once, though a move between bots may wait for the next few. */
void saving_note_change(Shell *shell);
/* Saves what was left waiting. */
void saving_catch_up(Shell *shell);

/* Saves to the file that was typed, or else to the last that was named. */
bool saving_save(Shell *shell, Slice typed);

/* Asks about whatever would be lost if the game were left, for another or for good. */
bool saving_may_leave(Shell *shell);
/* Asks that too, and then lets go of the game's file, so that the next game gets its own. */
bool saving_leave_game(Shell *shell);

/* Saves for the last time, and says how to get back to the game. */
bool saving_finish(Shell *shell);

#endif
