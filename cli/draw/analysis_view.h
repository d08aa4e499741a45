/* A game's analysis, for people, for scripts, and as notes in its log. */
#ifndef DRAW_ANALYSIS_VIEW_H
#define DRAW_ANALYSIS_VIEW_H

#include "coach/analysis.h"

#include <jansson.h>

/* In that many columns, as in words/ink.h. */
void write_graph(Buffer *out, const Analysis *analysis, const Rules *rules, bool unicode,
                 int columns);
json_t *turning_point_json(const TurningPoint *point, const Rules *rules);
json_t *analysis_json(const Analysis *analysis, const Rules *rules);

/* Leaves out notes that are there already. False if memory ran out. */
bool add_analysis_notes(Record *record, const Analysis *analysis);

#endif
