/*
 * Reviews a game: who stood better after each move, and the few moments that decided it. The work
 * is done in short steps, so that a front end can show progress and stop at any time.
 */
#ifndef COACH_ANALYSIS_H
#define COACH_ANALYSIS_H

#include "coach/ply_verdict.h"

/* These return false if memory runs out. The net may be NULL. The record must not change. */
bool analysis_begin(Analysis *analysis, const Record *record, const Net *net);
bool analysis_step(Analysis *analysis);
/* Does the whole analysis in one call. */
bool analyse(Analysis *analysis, const Record *record, const Net *net);

void analysis_destroy(Analysis *analysis);

int analysis_percent_done(const Analysis *analysis);

static inline bool analysis_is_done(const Analysis *analysis) {
    return analysis->verdicts && !analysis->analyst;
}

/* Returns NULL unless the node is a marked move of the main line. The analysis may be none. */
const PlyVerdict *analysis_verdict_on(const Analysis *analysis, const RecordNode *node);

#endif
