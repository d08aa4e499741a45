/*
 * Where every move leads from every space, found when the rules load by running step.h on an
 * empty board. Move generation need then work out only those moves that meet something.
 */
#ifndef CORE_ROUTES_H
#define CORE_ROUTES_H

#include "core/position.h"

/* False if memory ran out. */
bool routes_build(Rules *rules);

/* The routes open to the player to move, who must be on the board. */
static inline RouteRange routes_of_mover(const Position *position) {
    const Rules *rules = position->rules;
    const Space head = position_head(position, position->turn);
    const Space neck = position_neck(position, position->turn);
    /* Summed, not searched for: a branch on the direction could never be predicted. */
    const Space *next = rules->board.next[head];
    const Direction back = (next[1] == neck) + 2 * (next[2] == neck) + 3 * (next[3] == neck);
    return rules->routes_from[head][neck == NOWHERE ? NO_DIRECTION : back];
}

#endif
