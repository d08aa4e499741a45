/* What the files behind slither.h share. */
#ifndef LIBRARY_H
#define LIBRARY_H

#include "game/cursor.h"
#include "notation/move_text.h"
#include "slither.h"

struct slither_error {
    Buffer message;
};

struct slither_game {
    Cursor *cursor;
    MoveText *moves; /* with room for the most that the rules can offer */
    int move_count;  /* -1 until someone asks */
};

/* `error` may be NULL. */
void library_fail(slither_error **error, const char *message);

/* Takes the cursor over. NULL for that, as for the result, means that memory ran out. */
slither_game *library_wrap(Cursor *cursor, slither_error **error);

#endif
