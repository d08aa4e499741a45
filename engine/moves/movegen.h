/* Generates moves, from route tables where the rules have them and otherwise the plain way. */
#ifndef MOVES_MOVEGEN_H
#define MOVES_MOVEGEN_H

#include "moves/plain_moves.h"
#include "moves/route_judge.h"

/* The mover's snake must be on the board; placing_list.h lists placings. */
ALWAYS_INLINE void legal_moves_find(const Position *position, LegalMoves *legal) {
    const RouteTables *routes = position->in_force->routes[position->closed_rings];
    if (routes) {
        route_judge(position, routes, legal);
    } else {
        plain_moves_find(position, legal);
    }
}

#endif
