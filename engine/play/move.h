/* A move in 32 bits, laid out so that numeric order is the order in which people list moves. */
#ifndef PLAY_MOVE_H
#define PLAY_MOVE_H

#include "variant/board.h"

/* From the top: kind (3 bits), a placing's head (10), five directions (2 each), their count (3). */
typedef uint32_t Move;

typedef enum { MOVE_STEPS, MOVE_DASH, MOVE_PLACE, MOVE_RESIGN, MOVE_DRAW, MOVE_FORFEIT } MoveKind;

enum {
    NO_MOVE = 0,
    MAX_MOVES = 344, /* one to four steps in four directions, and four dashes */
    MOVE_COUNT_MASK = 7,
    MOVE_FIRST_DIRECTION_SHIFT = 11,
    MOVE_HEAD_SHIFT = 13,
    MOVE_HEAD_MASK = 1023,
    MOVE_KIND_SHIFT = 23,
};

static inline Move move_of_kind(MoveKind kind) {
    return (Move)kind << MOVE_KIND_SHIFT;
}

static inline MoveKind move_kind(Move move) {
    return (MoveKind)(move >> MOVE_KIND_SHIFT);
}

/* A normal move or a dash. */
static inline bool move_slides(Move move) {
    return move_kind(move) == MOVE_STEPS || move_kind(move) == MOVE_DASH;
}

/* Resigning, agreeing a draw, or forfeiting. */
static inline bool move_is_declaration(Move move) {
    return !move_slides(move) && move_kind(move) != MOVE_PLACE;
}

/* How many directions the move names: one for a dash, one fewer than its spaces for a placing. */
static inline int move_count(Move move) {
    return (int)(move & MOVE_COUNT_MASK);
}

static inline Direction move_direction(Move move, int index) {
    return (Direction)(move >> (MOVE_FIRST_DIRECTION_SHIFT - 2 * index) & 3);
}

/* Which way a normal move or a dash goes at that step. */
static inline Direction move_step(Move move, int step) {
    return move_direction(move, move_kind(move) == MOVE_DASH ? 0 : step);
}

static inline Space move_head(Move placing) {
    return placing >> MOVE_HEAD_SHIFT & MOVE_HEAD_MASK;
}

static inline Move move_then(Move move, Direction direction) {
    return (move | (Move)direction << (MOVE_FIRST_DIRECTION_SHIFT - 2 * move_count(move))) + 1;
}

/* The move with only its first `count` directions. */
static inline Move move_cut(Move move, int count) {
    const int dropped = MOVE_HEAD_SHIFT - 2 * count;
    return move >> dropped << dropped | (Move)count;
}

static inline Move move_dash(Direction direction) {
    return move_then(move_of_kind(MOVE_DASH), direction);
}

static inline Move move_place(Space head) {
    return move_of_kind(MOVE_PLACE) | (Move)head << MOVE_HEAD_SHIFT;
}

#endif
