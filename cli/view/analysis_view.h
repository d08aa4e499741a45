/* A game's analysis, for people, for scripts, and as notes in its log. */
#ifndef VIEW_ANALYSIS_VIEW_H
#define VIEW_ANALYSIS_VIEW_H

#include "coach/analysis.h"
#include "system/terminal.h"

#include <jansson.h>

void print_analysis(FILE *out, const TerminalStyle *style, const Analysis *analysis,
                    const Rules *rules);
json_t *analysis_json(const Analysis *analysis, const Rules *rules);

/* Leaves out notes that are there already. False if memory ran out. */
bool add_analysis_notes(Record *record, const Analysis *analysis);

#endif
