/* An analysis's verdicts in words. */
#ifndef COACH_ANALYSIS_TEXT_H
#define COACH_ANALYSIS_TEXT_H

#include "coach/analysis.h"

/* The verdict on a marked move: "Lost the game: ...". */
void analysis_explain(Buffer *out, const Analysis *analysis, const Rules *rules, int ply);

/* A line on any node of the main line, if there is something to say that its notes do not. The
 * analysis may be empty. */
void analysis_remark(Buffer *out, const Analysis *analysis, const Rules *rules,
                     const RecordNode *node);

/* Whether an analysis has left a note on it. */
bool node_has_verdict(const RecordNode *node);

const char *mark_word(Mark mark);
/* For a marked move: "??" if the verdict is proven, and "?" if it is an estimate. */
const char *verdict_sign(const PlyVerdict *verdict);

/* Each marked move with its verdict, as in words/ink.h. */
void analysis_tell(Buffer *out, const Analysis *analysis, const Rules *rules);

#endif
