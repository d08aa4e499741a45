/* A table at which the bots of one match play its games. One thread uses it at a time. */
#ifndef LAB_TABLE_H
#define LAB_TABLE_H

#include "lab/watch.h"
#include "text/record.h"

typedef struct {
    const Match *match;
    uint64_t seed;
    Record *record; /* the game last played */
    Bot *bots[PLAYERS];
    Watch watch;
} Table;

typedef enum { PLAYED_OUT, PLAYED_STOPPED, PLAYED_NO_MEMORY } Played;

/* NULL if memory ran out. */
Table *table_new(const Rules *rules, const Match *match, uint64_t seed);
void table_free(Table *table);

/* The game depends only on the seed, the match and the index. */
Played table_play(Table *table, int index, const atomic_bool *stop);

/* Plays a match's example again, with its bots named. NULL if there is none or it differs now.
 * The variant must be held for as long as the game is in use. */
Record *example_game(const Playtest *playtest, const Variant *variant, MatchKind kind, Sort sort);

#endif
