/* Finds where every move leads from a space, by running movement.h on a board with only walls. */
#ifndef MOVES_ROUTES_H
#define MOVES_ROUTES_H

#include "play/move.h"
#include "play/position.h"

/* The steps that a move takes before it is over or barred. */
typedef struct {
    Move move;
    int steps;
    int shared; /* directions that it has in common with the route before */
    bool complete;
    bool crashes;
    Space path[MAX_DASH_STEPS + 1]; /* from the head */
} Route;

/* In the order in which people list moves. */
typedef struct {
    Route at[MAX_MOVES];
    int count;
} Routes;

/* Sets up a position for routes_find, which may use it any number of times. */
void routes_prepare(Position *bare, const Rules *rules, const InForce *in_force, int closed_rings);

/* `back` is as in Snake. There are no routes if it points off the board. */
void routes_find(Position *bare, Space head, Direction back, Routes *routes);

#endif
