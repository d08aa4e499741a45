/* One game on a page: its last position, which replay.js turns into a board to step through. */
#ifndef WEB_REPLAY_PAGE_H
#define WEB_REPLAY_PAGE_H

#include "coach/analysis.h"
#include "game/cursor.h"

/* The analysis may be empty; if not, its proofs are added to the record, though not to the log that
 * is offered for downloading. */
void page_replay(Buffer *out, Cursor *cursor, const Analysis *analysis);

#endif
