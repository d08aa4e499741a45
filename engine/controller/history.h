/* The line that the cursor is in, a turn to a row, with where its notes, variations and verdicts
 * are. */
#ifndef CONTROLLER_HISTORY_H
#define CONTROLLER_HISTORY_H

#include "controller/state.h"

/* The rows of the turns from `first` to `last`. Turn 0 is the placings. */
void move_list_write(Buffer *out, const Controller *controller, int first, int last,
                     bool with_notes);

/* The last few moves up to the cursor's, with what each did. */
void move_list_tell_recent(Buffer *out, const Controller *controller, int count);

/* Lines on the cursor's move: its verdict, and what else could have been played. */
void move_list_write_remarks(Buffer *out, const Controller *controller);

#endif
