/*
 * Holds the moves from each space, worked out once. A route is the way that a move goes on a board
 * with only walls. A table has up to MASK_BITS routes, and for each space that they cross, a mask
 * of those that a segment there would stop. docs/architecture.md has a worked example.
 */
#ifndef MOVES_ROUTE_TABLE_H
#define MOVES_ROUTE_TABLE_H

#include "moves/legal_moves.h"

enum { LANES = 4 };

/*
 * Two masks share a word, so that one operation joins both. The low one has the routes that are
 * stopped. The high one has those that are then the same move as the route before: when "ne" ends
 * the game, "ne ne" and "ne se" are both just "ne".
 */
typedef uint32_t Stops;

/* The compiler works on all lanes at once where the processor can. */
typedef int32_t NumberLanes __attribute__((vector_size(LANES * sizeof(int32_t))));
typedef Stops StopLanes __attribute__((vector_size(LANES * sizeof(Stops))));

/* Each lane has a space, and the routes that a segment there would stop. */
typedef struct {
    StopLanes by_other;
    StopLanes by_own;
    NumberLanes gone; /* segments moved off or paid from the tail by then, if it does not grow */
    Space spaces[LANES];
} Crossings;

/* Describes the routes from one head with one way back, in the order in which people list moves. */
typedef struct {
    int first_crossings; /* indexes into RouteTables.crossings */
    int end_crossings;
    int first_move; /* and into RouteTables.moves */
    int onward;     /* the offset to the table with this head's next routes, or 0 */

    MoveMask all;
    MoveMask dashes;
    MoveMask complete;  /* the rest crash, or are legal only if the game ends on the way */
    MoveMask crashing;  /* into a wall or an edge */
    MoveMask irregular; /* what they do depends on more than which spaces are covered */
    MoveMask poisoned;  /* by a growth space with a negative amount */
    MoveMask entering;  /* a growth space, from outside it */
    uint64_t areas;     /* a bit for each growth space that a normal move enters */

    uint8_t shared[MASK_BITS]; /* how many directions each has in common with the one before */
} RouteTable;

typedef struct RouteTables {
    const InForce *owner; /* Other settings may share them. */
    RouteTable *tables; /* Each head's first is at route_table_index; any more come after those. */
    Crossings *crossings;
    Move *moves; /* Each head's lie together, and reading MASK_BITS from any is safe. */
} RouteTables;

static inline int route_table_index(Space head, Direction back) {
    return head * (DIRECTIONS + 1) + back;
}

static inline const RouteTable *route_table_next(const RouteTable *table) {
    return table->onward > 0 ? table + table->onward : NULL;
}

static inline Stops stops_of(MoveMask stopped, MoveMask merged) {
    return merged << MASK_BITS | stopped;
}

static inline MoveMask stops_stopped(Stops stops) {
    return stops & FULL_MASK;
}

static inline MoveMask stops_merged(Stops stops) {
    return stops >> MASK_BITS;
}

#endif
