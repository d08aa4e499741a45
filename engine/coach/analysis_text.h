/* An analysis's verdicts in words. */
#ifndef COACH_ANALYSIS_TEXT_H
#define COACH_ANALYSIS_TEXT_H

#include "coach/analysis.h"

/* The verdict on a marked move: "lost the game: ...". */
void analysis_explain(Buffer *out, const Analysis *analysis, const Rules *rules, int ply);

const char *mark_word(Mark mark);

/* Each marked move with its verdict, as in words/ink.h. */
void analysis_tell(Buffer *out, const Analysis *analysis, const Rules *rules);

#endif
