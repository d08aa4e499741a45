/* The variations that a reader is in, and the way back out. The cursor may be NULL throughout. */
#ifndef IMPORT_OPEN_VARIATIONS_H
#define IMPORT_OPEN_VARIATIONS_H

#include "base/problem.h"
#include "game/cursor.h"
#include "game/variations.h"

/* Starts as {0}. */
typedef struct {
    int depth;
    RecordNode *resume_at[MAX_VARIATION_DEPTH]; /* when each closes */
    bool awaits_first_move;
} OpenVariations;

bool variation_open(OpenVariations *open, const Cursor *cursor, const char *bracket,
                    Problem *problem);

/* A first move replaces the one before the bracket, unless its number says that it follows that. */
void variation_before_move(OpenVariations *open, Cursor *cursor, Slice number);

bool variation_close(OpenVariations *open, Cursor *cursor, const char *bracket, Problem *problem);
void variations_close_all(OpenVariations *open, Cursor *cursor);

#endif
