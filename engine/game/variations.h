/* Finds and edits the lines of a record besides its main one. Each is known by its first move. */
#ifndef GAME_VARIATIONS_H
#define GAME_VARIATIONS_H

#include "game/record.h"

enum { MAX_VARIATION_DEPTH = 32 };

/* Visits come in a log's order, with `depth` 1 just off the main line. Return true to stop. */
typedef bool VariationVisitor(RecordNode *first, int depth, void *context);

/* Returns the variation that it stopped at, or NULL. */
RecordNode *variations_visit(const Record *record, VariationVisitor *visit, void *context);

/*
 * Returns the first variation from the position after `node`, or NULL. The others are its siblings.
 */
RecordNode *variation_after(const Record *record, const RecordNode *node);

/* Returns the innermost variation that holds the node, or NULL on the main line. */
RecordNode *variation_of(const Record *record, RecordNode *node);

/* Counts the variations that hold the node. */
int variation_depth(const Record *record, const RecordNode *node);

/* Returns 0 if the record has no variation. */
int variations_deepest(const Record *record);

/* Variations are numbered from 1. These return NULL or 0 if there is no such one. */
RecordNode *variation_numbered(const Record *record, int number);
int variation_number(const Record *record, const RecordNode *first);

/* The variation changes places with the line that it leaves. */
void variation_promote(Record *record, RecordNode *first);

/* Drops the moves that were taken back, unless notes or variations make them a variation. */
void record_drop_taken_back(Record *record);

RecordNode *line_end(const Record *record, RecordNode *node);

#endif
