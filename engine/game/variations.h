/* The lines of a record besides its main one. Each is known by its first move. */
#ifndef GAME_VARIATIONS_H
#define GAME_VARIATIONS_H

#include "game/record.h"

enum { MAX_VARIATION_DEPTH = 32 };

/* Gets each variation in the order of a log; `depth` is 1 for one off the main line. True stops. */
typedef bool VariationVisitor(RecordNode *first, int depth, void *context);

/* Returns the variation that it stopped at, or NULL. */
RecordNode *variations_visit(const Record *record, VariationVisitor *visit, void *context);

/* The first that leaves from the position after `node`; the others are its siblings. Or NULL. */
RecordNode *variation_after(const Record *record, const RecordNode *node);

/* The innermost that holds the node. NULL on the main line. */
RecordNode *variation_of(const Record *record, RecordNode *node);

/* How many variations hold the node. */
int variation_depth(const Record *record, const RecordNode *node);

/* The greatest depth in the record; 0 if it has no variation. */
int variations_deepest(const Record *record);

/* They are numbered from 1. NULL, or 0, if there is no such one. */
RecordNode *variation_numbered(const Record *record, int number);
int variation_number(const Record *record, const RecordNode *first);

/* The variation changes places with the line that it leaves. */
void variation_promote(Record *record, RecordNode *first);

/* Drops the moves that were taken back, unless notes or variations make them a variation. */
void record_drop_taken_back(Record *record);

/* The last move of the node's line. */
RecordNode *line_end(const Record *record, RecordNode *node);

#endif
