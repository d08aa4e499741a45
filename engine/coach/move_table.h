/* Lists the line that a cursor is in, with a turn to a row. */
#ifndef COACH_MOVE_TABLE_H
#define COACH_MOVE_TABLE_H

#include "coach/analysis.h"
#include "game/cursor.h"

typedef struct {
    const Cursor *cursor;
    const Analysis *analysis; /* Its marks are shown. It may be {0}, but not NULL. */
    bool in_notation;         /* Moves are as a log has them, with notes, and not in brief. */
    bool is_replay;           /* The cursor's place and the variations are shown. */
} MoveTable;

/* Writes the rows of the turns from `first` to `last`. Turn 0 is the placings. */
void move_table_write(Buffer *out, const MoveTable *table, int first, int last);

#endif
