/* The line that the cursor is in, with where its variations and verdicts are. */
#ifndef SHELL_RECORD_VIEW_H
#define SHELL_RECORD_VIEW_H

#include "shell/shell.h"

/* The move at that ply of the cursor's line, or the nearest one that it has. */
const RecordNode *record_view_at(const Shell *shell, int ply);

/* The next in the cursor's line, or NULL. */
const RecordNode *record_view_next(const Shell *shell, const RecordNode *node);

/* "> 5. Orange ne ne ?? # (2)": the cursor, the move, a verdict, a note, and its variations. */
void record_view_write_move(Buffer *out, const Shell *shell, const RecordNode *node);

/* Lines on the cursor's move: its verdict, and what else could have been played. */
void record_view_write_remarks(Buffer *out, const Shell *shell);

/* What the analysis would have played in its place, or NULL. */
const RecordNode *record_view_better_move(const Shell *shell);

#endif
