/* One game on a page: its last position, which player.js turns into a board to step through. */
#ifndef PAGE_PLAYER_H
#define PAGE_PLAYER_H

#include "coach/analysis.h"
#include "game/cursor.h"

/*
 * The analysis may be empty; if not, its proofs are added to the record, after the log has been
 * taken for downloading. False if memory ran out.
 */
bool page_player(FILE *out, Cursor *cursor, const Analysis *analysis);

#endif
