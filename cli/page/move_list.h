/* A record's moves, notes and variations, as markup and as the script's data, numbered alike. */
#ifndef PAGE_MOVE_LIST_H
#define PAGE_MOVE_LIST_H

#include "coach/analysis.h"
#include "game/cursor.h"

/* Takes the cursor through the record. False if memory ran out. */
bool page_move_list(FILE *out, Cursor *cursor, const Analysis *analysis);

#endif
