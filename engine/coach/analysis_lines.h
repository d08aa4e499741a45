/* An analysis's proofs, as variations in the game's record. */
#ifndef COACH_ANALYSIS_LINES_H
#define COACH_ANALYSIS_LINES_H

#include "coach/analysis.h"
#include "game/cursor.h"

/*
 * Adds the better move for each one that is marked, with the win that it forces; and how a losing
 * move loses, where the game did not show that. False if memory ran out.
 */
bool analysis_add_lines(const Analysis *analysis, Cursor *cursor);

/* NULL unless the node is a marked move of the main line. */
const PlyVerdict *analysis_verdict_on(const Analysis *analysis, const RecordNode *node);

#endif
