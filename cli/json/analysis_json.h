/* Writes a game's analysis as JSON. */
#ifndef JSON_ANALYSIS_JSON_H
#define JSON_ANALYSIS_JSON_H

#include "coach/analysis.h"

#include <jansson.h>

json_t *analysis_json(const Analysis *analysis, const Rules *rules);

/* Returns JSON's null for ply 0, which stands for no turning point. */
json_t *turning_point_json(const Rules *rules, int ply, Move move);

#endif
