/* Puts what an analysis found into the game's record. Both return false if memory ran out. */
#ifndef COACH_ANALYSIS_LINES_H
#define COACH_ANALYSIS_LINES_H

#include "coach/analysis.h"
#include "game/cursor.h"

/* Adds the better line for each marked move, as a variation. The cursor stays where it is. */
bool analysis_add_lines(const Analysis *analysis, Cursor *cursor);

/* Adds each verdict as a note on its move, unless the move has that note already. */
bool analysis_add_notes(const Analysis *analysis, Record *record);

#endif
