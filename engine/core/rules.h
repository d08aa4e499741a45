/* Settings compiled into tables. Never changed once built, so threads may share them. */
#ifndef CORE_RULES_H
#define CORE_RULES_H

#include "core/fan.h"

typedef enum { ORANGE, BLUE, NOBODY } Player;

enum {
    PLAYERS = 2,
    TRAIL_SIZE = 1024, /* a power of two that holds the longest snake and one more move */
    NO_AREA = MAX_GROWTH_AREAS,
    MAX_CONFLICTS = 16,
};

typedef struct {
    Move *moves;
    int count;
} Placings;

typedef struct {
    Space spaces[MAX_SPACES];
    int length; /* 0 where the snake is placed by its player */
} Start;

typedef struct slither_rules {
    Settings settings;
    Board board;
    bool wall[MAX_SPACES];
    uint8_t area[MAX_SPACES];      /* the growth space that a space is part of, or NO_AREA */
    uint64_t area_bit[MAX_SPACES]; /* the same, as a set of one or none */
    int area_amount[MAX_GROWTH_AREAS];
    int areas;
    uint8_t empty_cells[MAX_SPACES]; /* as a Position has them before any snake or food */
    Start start[PLAYERS];
    Placings placings[PLAYERS]; /* those that are legal while the other snake is absent */
    Fan *fans; /* the first for each head and way back, at rules_fan_index; then the rest */
    Crossings *crossings;
    uint64_t space_key[MAX_SPACES + 1];
    uint64_t order_key[TRAIL_SIZE]; /* powers of order_key[1]: see position.h */
} Rules;

/* Why settings make no game, and which of them are to blame. */
typedef struct {
    Key key;
    Key other; /* KEY_NONE if one setting is wrong by itself */
    char message[256];
} Conflict;

typedef struct {
    Conflict items[MAX_CONFLICTS];
    int count;
} Conflicts;

/* NULL on failure: with no conflict listed, memory ran out. Play needs fans_build too. */
Rules *rules_compile(const Settings *settings, Conflicts *conflicts);
void rules_free(Rules *rules);

const char *player_name(Player player); /* "Orange" */
const char *player_word(Player player); /* "orange" */

static inline Player opponent(Player player) {
    return player ^ BLUE;
}

static inline int rules_fan_index(Space head, Direction back) {
    return head * (DIRECTIONS + 1) + back;
}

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

/* The growth space that such a step enters from outside, as a bit; else 0. */
static inline uint64_t rules_entering(const Rules *rules, Space from, Space to) {
    return rules->area_bit[to] & ~rules->area_bit[from];
}

/* A head touches its own space, and its neighbours in this many directions. */
static inline int rules_touching_sides(const Rules *rules) {
    return rules->settings.contact.touch == TOUCH_BESIDE ? DIRECTIONS : 0;
}

static inline bool rules_have_chance(const Rules *rules) {
    return rules->settings.food.count > 0 || rules->settings.food.runaway > 0;
}

#endif
