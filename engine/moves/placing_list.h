/*
 * Finds the legal placings. Those of the empty board are listed once, since there can be thousands.
 */
#ifndef MOVES_PLACING_LIST_H
#define MOVES_PLACING_LIST_H

#include "play/move.h"
#include "play/position.h"

typedef struct {
    Move *moves;
    int count;
} Placings;

typedef struct PlacingLists {
    Placings of[PLAYERS];
} PlacingLists;

/* Fills rules->placings. Returns false if memory ran out. */
bool placings_build(Rules *rules);
void placings_drop(Rules *rules);

/* Returns the next legal placing, or NO_MOVE. `cursor` starts at 0. */
Move placings_next(const Position *position, int *cursor);

bool placings_exist(const Position *position);

/* Picks a legal placing uniformly, or returns NO_MOVE if there is none. */
Move placings_random(const Position *position, Rng *rng);

/* Returns a placing of Orange's that leaves Blue none, or NO_MOVE. */
Move placing_that_shuts_blue_out(const Rules *rules);

#endif
