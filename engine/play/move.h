/* Packs a move into 32 bits, so that numeric order is the order in which people list moves. */
#ifndef PLAY_MOVE_H
#define PLAY_MOVE_H

#include "variant/symmetry.h"

/*
 * From the top, it holds the kind (2 bits), a placing's head (10), eight directions (2 each) and
 * their count (4). The three declarations share the last kind, and differ in the head's bits.
 */
typedef uint32_t Move;

typedef enum { MOVE_STEPS, MOVE_DASH, MOVE_PLACE, MOVE_RESIGN, MOVE_DRAW, MOVE_FORFEIT } MoveKind;

enum {
    NO_MOVE = 0,
    MAX_MOVES = 428, /* There are 340 ways to take one to four steps, and 88 to dash with a bend. */
    MOVE_COUNT_MASK = 15,
    MOVE_FIRST_DIRECTION_SHIFT = 18,
    MOVE_HEAD_SHIFT = 20,
    MOVE_HEAD_MASK = 1023,
    MOVE_KIND_SHIFT = 30,
};

static inline Space move_head(Move placing) {
    return placing >> MOVE_HEAD_SHIFT & MOVE_HEAD_MASK;
}

static inline Move move_of_kind(MoveKind kind) {
    if (kind > MOVE_RESIGN) {
        return (Move)MOVE_RESIGN << MOVE_KIND_SHIFT | (Move)(kind - MOVE_RESIGN) << MOVE_HEAD_SHIFT;
    }
    return (Move)kind << MOVE_KIND_SHIFT;
}

static inline MoveKind move_kind(Move move) {
    const MoveKind kind = move >> MOVE_KIND_SHIFT;
    return kind == MOVE_RESIGN ? kind + move_head(move) : kind;
}

/* Normal moves and dashes slide. */
static inline bool move_slides(Move move) {
    return move < move_of_kind(MOVE_PLACE);
}

/* Resigning, agreeing a draw and forfeiting are declarations. */
static inline bool move_is_declaration(Move move) {
    return move >= move_of_kind(MOVE_RESIGN);
}

/* A move has a direction for each step, and a placing one for each space after the head. */
static inline int move_count(Move move) {
    return (int)(move & MOVE_COUNT_MASK);
}

static inline Direction move_direction(Move move, int index) {
    return (Direction)(move >> (MOVE_FIRST_DIRECTION_SHIFT - 2 * index) & 3);
}

static inline Move move_then(Move move, Direction direction) {
    return (move | (Move)direction << (MOVE_FIRST_DIRECTION_SHIFT - 2 * move_count(move))) + 1;
}

/* Returns the move with only its first `count` directions. */
static inline Move move_cut(Move move, int count) {
    const int dropped = MOVE_HEAD_SHIFT - 2 * count;
    return move >> dropped << dropped | (Move)count;
}

/*
 * Swaps left and right. On diamonds that flips both bits of a direction. On squares it swaps east
 * and west, which are the odd directions and differ in the higher bit.
 */
static inline Move move_mirrored(const Board *board, Move move) {
    enum { ALL_DIRECTION_BITS = 0xFFFF0, LOWER_DIRECTION_BITS = 0x55550 };
    Move flips = (move & LOWER_DIRECTION_BITS) << 1;
    if (board->grid == GRID_DIAMOND) {
        flips = move_cut(ALL_DIRECTION_BITS, move_count(move)) & ALL_DIRECTION_BITS;
    }
    if (move_kind(move) == MOVE_PLACE) {
        flips |= (Move)(move_head(move) ^ space_mirrored(board, move_head(move)))
                 << MOVE_HEAD_SHIFT;
    }
    return move ^ flips;
}

/* Counts the directions up to the last bend, which are all that a dash is written with. */
static inline int move_count_to_last_bend(Move move) {
    int count = move_count(move);
    while (count > 1 && move_direction(move, count - 1) == move_direction(move, count - 2)) {
        count--;
    }
    return count;
}

static inline bool move_is_straight(Move move) {
    return move_count_to_last_bend(move) <= 1;
}

/* Repeats the move's last direction until it has that many. */
static inline Move move_straight_on(Move move, int count) {
    while (move_count(move) < count) {
        move = move_then(move, move_direction(move, move_count(move) - 1));
    }
    return move;
}

static inline Move move_dash(Direction direction, int steps) {
    return move_straight_on(move_then(move_of_kind(MOVE_DASH), direction), steps);
}

static inline Move move_place(Space head) {
    return move_of_kind(MOVE_PLACE) | (Move)head << MOVE_HEAD_SHIFT;
}

#endif
