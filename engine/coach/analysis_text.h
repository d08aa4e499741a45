/* Puts an analysis's verdicts into words. */
#ifndef COACH_ANALYSIS_TEXT_H
#define COACH_ANALYSIS_TEXT_H

#include "coach/analysis.h"

/* Returns the mark as JSON has it. */
const char *mark_word(Mark mark);
/* Returns "??" for a marked move if the verdict is proven, and "?" if it is an estimate. */
const char *verdict_sign(const PlyVerdict *verdict);
/* Returns what kind of slip a marked move is: "The game turned here", "A mistake". */
const char *verdict_title(const PlyVerdict *verdict);

/* Writes the title, whether it is proven, and the reason. */
void verdict_explain(Buffer *out, const PlyVerdict *verdict);
/* Explains the node's verdict, unless it is not marked or has that text as a note already. */
void analysis_remark(Buffer *out, const Analysis *analysis, const RecordNode *node);

/* Writes the moments that decided the game, and then any other marked moves in brief. */
void analysis_tell(Buffer *out, const Analysis *analysis, const Record *record);

#endif
