/* What a line of a record is for, judged by its words alone, before any rules are known. */
#ifndef IMPORT_MOVE_LINE_H
#define IMPORT_MOVE_LINE_H

#include "base/slice.h"

/* Whether it was meant as moves, rightly written or not, and not as a title or a command. */
bool move_line_likely(Slice line);

/* Whether it is moves and nothing else, so that it is doubtful as a note. */
bool move_line_certain(Slice line);

/* A fence, a rule of dashes, or nothing at all. */
bool move_line_is_blank(Slice line);

/* The moves of the "line" that `solve` prints; or for its other lines, an empty slice. */
bool move_line_from_solve(Slice line, Slice *moves);

/* A greeting, or the start of a signature. */
bool move_line_ends_a_letter(Slice line);

#endif
