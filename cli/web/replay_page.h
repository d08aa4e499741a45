/* Puts one game on a page. It shows the last position, and replay.js then steps through it. */
#ifndef WEB_REPLAY_PAGE_H
#define WEB_REPLAY_PAGE_H

#include "coach/analysis.h"
#include "game/cursor.h"

/*
 * Writes a game within a page. The analysis may be {0}. Its better lines are added to the record,
 * but not to the log that is offered for downloading. Outside bots lose their commands.
 */
void write_replay(Buffer *out, Cursor *cursor, const Analysis *analysis);

/* Writes a whole page with that game and its rules. */
void write_replay_page(Buffer *out, Cursor *cursor, const Analysis *analysis);

/* Ends a page that has games in it. */
void end_page_with_replays(Buffer *out);

#endif
