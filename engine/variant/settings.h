/* A variant as its designer states it. rules.h turns this into tables to play by. */
#ifndef VARIANT_SETTINGS_H
#define VARIANT_SETTINGS_H

#include "variant/player.h"
#include <stdbool.h>
#include <stdint.h>

enum {
    MIN_SIDE = 5,
    MAX_SIDE = 26,
    MAX_SPACES = MAX_SIDE * MAX_SIDE,
    MAX_LENGTH = 999,
    MAX_PLACED_LENGTH = 6,
    MAX_MOVE_STEPS = 4,
    MAX_DASH_STEPS = 8,
    MAX_DASH_COST = 8,
    MAX_GROWTH_AREAS = 64,
    MAX_GROWTH_AMOUNT = 9,
    MAX_FOOD = 32,
    MAX_TURN_LIMIT = 50000,
    NAME_SIZE = 512,
    ABOUT_SIZE = 4096,
};

typedef enum { GRID_DIAMOND, GRID_SQUARE } Grid;
typedef enum { EDGES_BLOCK, EDGES_CRASH, EDGES_WRAP } Edges;
typedef enum { SETUP_HOME, SETUP_HALF } SetupEdge;
typedef enum { SELF_CROSS, SELF_PASS, SELF_BLOCK, SELF_CRASH } SelfContact;
typedef enum { DASH_ANY, DASH_AHEAD } DashDirection;
typedef enum { REVISIT_AFTER_ANOTHER, REVISIT_NEVER, REVISIT_ALWAYS } Revisit;
typedef enum { SPENT_PASS, SPENT_BLOCK } Spent;
typedef enum { TOUCH_ENTER, TOUCH_BESIDE } Touch;
typedef enum { HEAD_ON_MOVER, HEAD_ON_SHORTER, HEAD_ON_BLOCK } HeadOn;
typedef enum { TIE_MOVER, TIE_ORANGE, TIE_BLUE } Tie;
typedef enum { TIEBREAK_DRAW, TIEBREAK_LONGER } Tiebreak;

/* Counted from 0: a1 is {0, 0}. On a diamond grid, half of the places are spaces. */
typedef struct {
    int column;
    int row;
} Place;

typedef struct {
    int columns;
    int rows;
} Size;

/* One name in a list. What it stands for depends on the board, which a later file may change. */
typedef struct {
    uint8_t column;
    uint8_t row;
    uint8_t amount; /* of the item that this entry begins */
    bool centre;    /* stands for the middle of the board, not for a column and row */
    bool mirrored;  /* the item that this entry begins has a `*` */
    bool joined;    /* follows a `+`, so belongs to the item before */
} ListEntry;

typedef struct {
    int count;
    ListEntry entries[MAX_SPACES];
} SpaceList;

typedef struct {
    struct {
        char name[NAME_SIZE];
        char about[ABOUT_SIZE];
    } variant;
    struct {
        Grid grid;
        Size size;
        Edges edges;
        SpaceList walls;
        int shrink;
    } board;
    struct {
        int players;
        int length;
        SetupEdge edge;
        SpaceList orange;
        SpaceList blue;
        bool swap;
        int orange_bonus;
        int blue_bonus;
    } setup;
    struct {
        int steps;
        bool reverse;
        SelfContact self;
    } move;
    struct {
        int steps;
        int cost;
        int min_length;
        DashDirection direction;
        bool drop;
        int rest;
    } dash;
    struct {
        Revisit revisit;
        Spent spent;
        int max_length;
        SpaceList spaces;
        bool shared;
    } growth;
    struct {
        int count;
        int runaway;
    } food;
    struct {
        Touch touch;
        HeadOn head_on;
        Tie tie;
    } contact;
    struct {
        int repetition;
        int turn_limit;
        Tiebreak tiebreak;
        int target_length;
        int hunger;
    } end;
} Settings;

/* In the order in which a file lists them. */
typedef enum {
    KEY_VARIANT_NAME,
    KEY_VARIANT_ABOUT,
    KEY_BOARD_GRID,
    KEY_BOARD_SIZE,
    KEY_BOARD_EDGES,
    KEY_BOARD_WALLS,
    KEY_BOARD_SHRINK,
    KEY_SETUP_PLAYERS,
    KEY_SETUP_LENGTH,
    KEY_SETUP_EDGE,
    KEY_SETUP_ORANGE,
    KEY_SETUP_BLUE,
    KEY_SETUP_SWAP,
    KEY_SETUP_ORANGE_BONUS,
    KEY_SETUP_BLUE_BONUS,
    KEY_MOVE_STEPS,
    KEY_MOVE_REVERSE,
    KEY_MOVE_SELF,
    KEY_DASH_STEPS,
    KEY_DASH_COST,
    KEY_DASH_MIN_LENGTH,
    KEY_DASH_DIRECTION,
    KEY_DASH_DROP,
    KEY_DASH_REST,
    KEY_GROWTH_SPACES,
    KEY_GROWTH_REVISIT,
    KEY_GROWTH_SPENT,
    KEY_GROWTH_MAX_LENGTH,
    KEY_GROWTH_SHARED,
    KEY_FOOD_COUNT,
    KEY_FOOD_RUNAWAY,
    KEY_CONTACT_TOUCH,
    KEY_CONTACT_HEAD_ON,
    KEY_CONTACT_TIE,
    KEY_END_REPETITION,
    KEY_END_TURN_LIMIT,
    KEY_END_TIEBREAK,
    KEY_END_TARGET_LENGTH,
    KEY_END_HUNGER,
    KEY_COUNT,
    KEY_NONE = KEY_COUNT,
    KEY_FIRST_RULE = KEY_BOARD_GRID, /* for loops; the keys that only describe come first */
} Key;

/* The others only describe the variant. */
static inline bool key_is_rule(Key key) {
    return key != KEY_VARIANT_NAME && key != KEY_VARIANT_ABOUT && key != KEY_NONE;
}

static inline bool settings_drop_pellets(const Settings *settings) {
    return settings->dash.drop && settings->dash.steps > 0 && settings->dash.cost > 0;
}

static inline bool settings_have_pellets(const Settings *settings) {
    return settings->food.count > 0 || settings_drop_pellets(settings);
}

/* Whether a head may not even pass over its own body. */
static inline bool settings_body_is_solid(const Settings *settings) {
    return settings->move.self == SELF_BLOCK || settings->move.self == SELF_CRASH;
}

static inline int settings_bonus(const Settings *settings, Player player) {
    return player == ORANGE ? settings->setup.orange_bonus : settings->setup.blue_bonus;
}

#endif
