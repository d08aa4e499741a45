/* Finds the same moves as plain_moves.h, but far faster, from the route tables. */
#ifndef MOVES_ROUTE_JUDGE_H
#define MOVES_ROUTE_JUDGE_H

#include "moves/route_table.h"

#include <string.h>

/* `routes` must be those for the settings in force and the rings that are closed. */
void route_judge(const Position *position, const RouteTables *routes, LegalMoves *legal);

/* True means that the move needs no checking. False proves nothing: only one table is searched. */
static inline bool route_is_safe(const LegalMoves *legal, Move move) {
    if (!legal->routes) {
        return false;
    }
    StopLanes found = {0};
#pragma GCC unroll 4
    for (int first = 0; first < MASK_BITS; first += LANES) {
        StopLanes moves;
        memcpy(&moves, &legal->routes[first], sizeof moves);
        found |= (StopLanes)(moves == move) & ((StopLanes){1, 2, 4, 8} << first);
    }
    return ((found[0] | found[1] | found[2] | found[3]) & legal->safe.masks[0]) != 0;
}

#endif
