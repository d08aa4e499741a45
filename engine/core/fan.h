/*
 * The moves from one space, as sets of bits. A route is the way that a move goes on a board that
 * holds only walls. routes.h finds them, and choices.h judges them by what is on the board now.
 */
#ifndef CORE_FAN_H
#define CORE_FAN_H

#include "core/move.h"

#include <limits.h>
#include <stddef.h>

enum { FAN_ROUTES = 16, MAX_FANS = (MAX_MOVES + FAN_ROUTES - 1) / FAN_ROUTES, LANES = 4 };

/* A bit for each route of a fan. */
typedef uint32_t RouteSet;

enum { NO_ROUTES = 0, EVERY_ROUTE = (1 << FAN_ROUTES) - 1 };

/*
 * Two sets in one word, so that one operation joins both. The low one has the routes that are
 * stopped. The high one has those that are then the same move as the route before: when "ne" ends
 * the game, "ne ne" and "ne se" are both just "ne".
 */
typedef uint32_t Stops;

/* Values side by side, which the compiler works on at once where the processor can. */
typedef int32_t NumberLanes __attribute__((vector_size(LANES * sizeof(int32_t))));
typedef Stops StopLanes __attribute__((vector_size(LANES * sizeof(Stops))));

/* A space in each lane, and the routes that a segment there would stop. */
typedef struct {
    StopLanes by_other;
    StopLanes by_own;
    NumberLanes gone; /* segments moved off or paid from the tail by then, if it does not grow */
    Space spaces[LANES];
} Crossings;

/* Routes in the order in which people list moves, from one head with one way back. */
typedef struct {
    int first_crossings; /* indexes into Rules.crossings */
    int end_crossings;
    int onward; /* how far on in Rules.fans is the fan with the next routes; 0 if there are none */

    RouteSet all;
    RouteSet dashes;
    RouteSet complete;  /* the rest crash, or are legal only if the game ends on the way */
    RouteSet crashing;  /* into a wall or an edge */
    RouteSet irregular; /* what they do depends on more than which spaces are covered */
    RouteSet entering;  /* a growth space, from outside it */
    uint64_t areas;     /* a bit for each growth space that a normal move enters */

    /* The route that goes so, as a set of one or none. */
    uint16_t two_steps[DIRECTIONS][DIRECTIONS];
    uint16_t dash[DIRECTIONS];
    uint8_t shared[FAN_ROUTES]; /* how many directions each has in common with the one before */
    Move moves[FAN_ROUTES];
} Fan;

/* NULL after the last. */
static inline const Fan *fan_next(const Fan *fan) {
    return fan->onward > 0 ? fan + fan->onward : NULL;
}

static inline Stops stops_of(RouteSet stopped, RouteSet merged) {
    return merged << FAN_ROUTES | stopped;
}

static inline RouteSet stops_stopped(Stops stops) {
    return stops & EVERY_ROUTE;
}

static inline RouteSet stops_merged(Stops stops) {
    return stops >> FAN_ROUTES;
}

static inline RouteSet route_bit(int route) {
    return UINT32_C(1) << route;
}

/* Without a branch, since these conditions are as good as random. */
static inline RouteSet routes_if(bool condition, RouteSet routes) {
    return -(RouteSet)condition & routes;
}

/* The set must not be empty. */
static inline int routes_first(RouteSet routes) {
    return __builtin_ctz(routes);
}

static inline RouteSet routes_rest(RouteSet routes) {
    return routes & (routes - 1);
}

extern const uint8_t bits_in_byte[UINT8_MAX + 1];

/* By a table, since not every x86-64 processor has an instruction for it. */
static inline int routes_count(RouteSet routes) {
    return bits_in_byte[routes & UINT8_MAX] + bits_in_byte[routes >> CHAR_BIT];
}

/* From 0; `index` must be below the count. A loop that ended at `index` would be mispredicted. */
static inline int routes_nth(RouteSet routes, int index) {
    RouteSet rests[FAN_ROUTES];
#pragma GCC unroll 16
    for (int i = 0; i < FAN_ROUTES; i++) {
        rests[i] = routes;
        routes = routes_rest(routes);
    }
    return routes_first(rests[index]);
}

#endif
