/* Says whether two records are of one game, and which has gone further. */
#ifndef RECORD_KINSHIP_H
#define RECORD_KINSHIP_H

#include "game/cursor.h"

typedef enum {
    KIN_SAME,
    KIN_LATER, /* It is the same game, and has gone further. */
    KIN_EARLIER,
    KIN_FORK, /* It began as the same game, and then went another way. */
    KIN_OTHER,
} Kinship;

/*
 * Says what `record` is to `known`. The rules, the seed, the players and the main line all count,
 * and a missing name agrees with any. Games without a seed, as typed ones are, also differ by date.
 */
Kinship record_kinship(const Record *record, const Record *known);

/* Adds a later state's moves and names, and goes to the end. Returns false if memory ran out. */
bool cursor_catch_up(Cursor *cursor, const Record *later);

static inline bool is_same_game(Kinship kinship) {
    return kinship == KIN_SAME || kinship == KIN_LATER || kinship == KIN_EARLIER;
}

#endif
