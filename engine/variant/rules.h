/* Settings laid out on their board, as game/compile.h makes them. Never changed once built, so
 * threads may share them. */
#ifndef VARIANT_RULES_H
#define VARIANT_RULES_H

#include "base/util.h"
#include "variant/board.h"
#include "variant/traits.h"

enum {
    TRAIL_SIZE = 1024, /* a power of two that holds the longest snake and one more move */
    NO_AREA = MAX_GROWTH_AREAS,
};

typedef struct {
    Space spaces[MAX_SPACES];
    int length; /* 0 where the snake is placed by its player */
} Start;

typedef struct slither_rules {
    Settings settings;
    Traits traits;
    Board board;
    bool wall[MAX_SPACES];
    uint8_t area[MAX_SPACES];       /* the growth space that a space is part of, or NO_AREA */
    uint64_t area_bit[NOWHERE + 1]; /* the same, as a set of one or none */
    int area_amount[MAX_GROWTH_AREAS];
    int areas;
    uint8_t empty_cells[MAX_SPACES]; /* as a Position has them before any snake or food */
    uint8_t ring[MAX_SPACES];        /* 1 at the edge of the board */
    Start start[PLAYERS];
    int last_ply; /* that the turn limit allows; INT_MAX without one */
    struct PlacingLists *placings;
    struct RouteTables *routes; /* NULL where moves are found the plain way */
    uint64_t ply_hash;          /* 0 unless the number of moves made is part of a position */
    uint64_t space_hash[MAX_SPACES + 1];
    uint64_t hash_power[TRAIL_SIZE]; /* powers of hash_power[1]: see position.h */
} Rules;

static inline bool rules_solo(const Rules *rules) {
    return rules->settings.setup.players == 1;
}

/* The player after the last one, for loops over those who take part. */
static inline Player rules_players(const Rules *rules) {
    return rules_solo(rules) ? BLUE : NOBODY;
}

/* How many plies of a game are placings. */
static inline int rules_placings(const Rules *rules) {
    return rules->start[ORANGE].length > 0 ? 0 : rules->settings.setup.players;
}

static inline bool rules_have_pie(const Rules *rules) {
    return rules->settings.setup.swap && rules_placings(rules) == PLAYERS;
}

/* The plies from the closing of one ring to the next; 0 if the board does not shrink. */
static inline int rules_shrink_plies(const Rules *rules) {
    return rules->settings.board.shrink * rules->settings.setup.players;
}

/* The growth space that such a step enters from outside, as a bit; else 0. */
static inline uint64_t rules_entering(const Rules *rules, Space from, Space to) {
    return rules->area_bit[to] & ~rules->area_bit[from];
}

/* A head touches its own space, and its neighbours in this many directions. */
static inline int rules_touching_sides(const Rules *rules) {
    return rules->settings.contact.touch == TOUCH_BESIDE ? DIRECTIONS : 0;
}

static inline bool rules_have_chance(const Rules *rules) {
    return rules->traits.chance;
}

/* How many rings have a space that is not a wall. */
static inline int rules_rings(const Rules *rules) {
    int rings = 0;
    for (Space space = 0; space < rules->board.spaces; space++) {
        rings = rules->wall[space] ? rings : max_int(rings, rules->ring[space]);
    }
    return rings;
}

/* The turn limit, if a game can last that long before its last ring closes; else 0. */
static inline int rules_turn_limit(const Rules *rules) {
    const int limit = rules->settings.end.turn_limit;
    const int shrink = rules->settings.board.shrink;
    return shrink > 0 && limit >= shrink * rules_rings(rules) ? 0 : limit;
}

static inline bool rules_may_repeat(const Rules *rules) {
    return rules->settings.end.repetition > 0 && rules->settings.board.shrink == 0;
}

#endif
