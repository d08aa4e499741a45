/* Works out the player's results against each level from the saved games. */
#ifndef STORE_LADDERS_H
#define STORE_LADDERS_H

#include "ai/builtin_bots.h"
#include "config/builtin.h"
#include "game/cursor.h"

typedef struct {
    int won;
    int lost;
    int drawn;
} Rung;

/* The results under one set of rules, whatever those were called. */
typedef struct {
    const Rules *rules;
    const Builtin *builtin; /* It is NULL unless a built-in variant has these rules. */
    Name title;
    Rung rungs[BOT_LEVELS];
} Ladder;

typedef struct {
    Ladder *items; /* The latest to be played comes first. */
    int count;
    int capacity;
    Cursor **games; /* These own the ladders' rules. */
    int game_count;
    int game_capacity;
} Ladders;

/*
 * Looks at up to `most_games` of the latest games. One counts if it was played here against one
 * level from start to end, and counts once however many copies of it there are.
 */
Ladders ladders_read(int most_games);
void ladders_destroy(Ladders *ladders);

/* Returns the highest level that has been beaten, or 0. The ladder may be NULL. */
int ladder_highest(const Ladder *ladder);

static inline int ladder_next(const Ladder *ladder) {
    return min_int(ladder_highest(ladder) + 1, BOT_LEVELS);
}

#endif
