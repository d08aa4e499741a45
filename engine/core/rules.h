/* Settings compiled into tables. Never changed once built, so threads may share them. */
#ifndef CORE_RULES_H
#define CORE_RULES_H

#include "core/move.h"

typedef enum { ORANGE, BLUE, NOBODY } Player;

enum {
    PLAYERS = 2,
    TRAIL_SIZE = 1024, /* a power of two that holds the longest snake and one more move */
    NO_AREA = MAX_GROWTH_AREAS,
    MAX_CONFLICTS = 16,
};

/* The spaces that a move visits on a board that holds only walls: see routes.h. */
typedef struct {
    Move move;
    /* Padded with its end, or BLANK if it has none. All NOWHERE if it crashes or meets itself. */
    Space path[MAX_DASH_STEPS];
    bool complete; /* false if a wall or an edge bars the rest of the move */
} Route;

/*
 * The bits of a Cell that must be absent from a route for its move to go as on an empty board.
 * Too many only cost time, since step.h has the last word on a route that meets any.
 */
typedef struct {
    uint64_t on_the_way;
    uint64_t at_the_end;
} Hazards;

/* Indexes into Rules.routes: the normal moves, and after them the dashes. */
typedef struct {
    int first;
    int dashes;
    int end;
} RouteRange;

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
    uint64_t empty_cells[MAX_SPACES]; /* as a Position has them before any snake or food */
    Start start[PLAYERS];
    Placings placings[PLAYERS]; /* those that are legal while the other snake is absent */
    Route *routes;
    RouteRange routes_from[MAX_SPACES][DIRECTIONS + 1]; /* by the head, and its way back */
    Hazards hazards[PLAYERS];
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

/* NULL on failure: with no conflict listed, memory ran out. */
Rules *rules_compile(const Settings *settings, Conflicts *conflicts);
void rules_free(Rules *rules);

const char *player_name(Player player); /* "Orange" */
const char *player_word(Player player); /* "orange" */

static inline Player opponent(Player player) {
    return player == ORANGE ? BLUE : ORANGE;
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

static inline bool rules_touch_beside(const Rules *rules) {
    return rules->settings.contact.touch == TOUCH_BESIDE;
}

static inline bool rules_have_pellets(const Rules *rules) {
    const Settings *settings = &rules->settings;
    return settings->food.count > 0 ||
           (settings->dash.drop && settings->dash.steps > 0 && settings->dash.cost > 0);
}

static inline bool rules_have_chance(const Rules *rules) {
    return rules->settings.food.count > 0 || rules->settings.food.runaway > 0;
}

#endif
