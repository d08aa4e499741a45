/* A variant as its designer states it. rules.h turns this into tables to play by. */
#ifndef VARIANT_SETTINGS_H
#define VARIANT_SETTINGS_H

#include "base/buffer.h"
#include "base/problem.h"
#include "variant/player.h"

#include <limits.h>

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
    MAX_CLAUSES = 16,
    CLAUSE_VALUE_SIZE = 512,
    CONDITION_SPACES_SIZE = 256,
    NAME_SIZE = 512,
    ABOUT_SIZE = 4096,
    WANTS_SIZE = 2048,
};

typedef enum { GRID_DIAMOND, GRID_SQUARE } Grid;
typedef enum { EDGES_BLOCK, EDGES_CRASH, EDGES_WRAP } Edges;
typedef enum { SETUP_HOME, SETUP_HALF } SetupEdge;
typedef enum { SELF_CROSS, SELF_PASS, SELF_BLOCK, SELF_CRASH } SelfContact;
typedef enum { HEADING_ANY, HEADING_AHEAD } Heading;
typedef enum { REVISIT_AFTER_ANOTHER, REVISIT_NEVER, REVISIT_ALWAYS } Revisit;
typedef enum { SPENT_PASS, SPENT_BLOCK } Spent;
typedef enum { TOUCH_ENTER, TOUCH_BESIDE } Touch;
typedef enum { HEAD_ON_MOVER, HEAD_ON_SHORTER, HEAD_ON_BLOCK } HeadOn;
typedef enum { TIE_MOVER, TIE_ORANGE, TIE_BLUE } Tie;
typedef enum { TIEBREAK_DRAW, TIEBREAK_LONGER, TIEBREAK_ORANGE, TIEBREAK_BLUE } Tiebreak;

/* Places count from 0, so a1 is {0, 0}. On a diamond grid, half of them are spaces. */
typedef struct {
    int column;
    int row;
} Place;

typedef struct {
    int columns;
    int rows;
} Size;

/* An entry is one name in a list. Its spaces depend on the board, which a later file may change. */
typedef struct {
    uint8_t column;
    uint8_t row;
    int8_t amount; /* of the item that this entry begins */
    bool centre;   /* stands for the middle of the board, not for a column and row */
    bool mirrored; /* the item that this entry begins has a `*` */
    bool joined;   /* follows a `+`, so belongs to the item before */
} ListEntry;

typedef struct {
    int count;
    ListEntry entries[MAX_SPACES];
} SpaceList;

enum { NO_LIMIT = INT_MAX };

/* A range includes both of its ends. */
typedef struct {
    int low;
    int high;
} Range;

typedef enum { LEAD_SHORTER, LEAD_LEVEL, LEAD_LONGER, LEADS } Lead;

typedef struct {
    unsigned players; /* a bit for each player that it allows */
    unsigned leads;   /* a bit for each Lead that it allows */
    bool after_dash;
    Range length; /* an end that was not named is 0 or NO_LIMIT */
    Range move;
    char spaces[CONDITION_SPACES_SIZE]; /* the list after "on", if there is one */
} Condition;

#define ALWAYS                                                                                     \
    ((Condition){(1U << PLAYERS) - 1, (1U << LEADS) - 1, false, {0, NO_LIMIT}, {0, NO_LIMIT}, ""})

typedef char Name[NAME_SIZE];
typedef char About[ABOUT_SIZE];

/*
 * The settings, a row each: its key, its member's type and name, and then members of KeyInfo, which
 * keys.h explains. Settings, Key and the table of keys are all made from these rows.
 */
/* clang-format off */
#define VARIANT_SETTINGS(ROW, section) \
    ROW(VARIANT_NAME, section, Name, name, TYPE_TEXT, "", "what the variant is called", \
        .high = NAME_SIZE - 1) \
    ROW(VARIANT_ABOUT, section, About, about, TYPE_TEXT, "", "one line on what it is for", \
        .high = ABOUT_SIZE - 1)

#define BOARD_SETTINGS(ROW, section) \
    ROW(BOARD_GRID, section, Grid, grid, TYPE_CHOICE, "diamond", "the shape of the spaces", \
        .choices = {"diamond", "square"}, .keeps = ALL_SHORTCUTS, .tries = "") \
    ROW(BOARD_SIZE, section, Size, size, TYPE_SIZE, "11", "columns by rows", MIN_SIDE, MAX_SIDE, \
        .keeps = ALL_SHORTCUTS, .tries = "7,9,13,7x9,9x7,7x11,9x11,11x9") \
    ROW(BOARD_EDGES, section, Edges, edges, TYPE_CHOICE, "block", \
        "what a step off the board or into a wall does", \
        .choices = {"block", "crash", "wrap"}, .keeps = ALL_SHORTCUTS, .tries = "crash") \
    ROW(BOARD_WALLS, section, SpaceList, walls, TYPE_SPACES, "none", "spaces that no snake may enter", \
        .keeps = ALL_SHORTCUTS, .tries = "*d5,*c4,*a2 *b1") \
    ROW(BOARD_SHRINK, section, int, shrink, TYPE_NUMBER_OR_OFF, "0", \
        "turns after which the outermost ring closes", 1, 999, \
        .keeps = ROUTE_TABLES, .brings = READS_PLY, .tries = "6,10,15")

#define SETUP_SETTINGS(ROW, section) \
    ROW(SETUP_PLAYERS, section, int, players, TYPE_NUMBER, "2", "with 1, Orange plays alone", 1, 2, \
        .keeps = ALL_SHORTCUTS) \
    ROW(SETUP_LENGTH, section, int, length, TYPE_NUMBER, "3", "segments to place, head included", \
        1, MAX_PLACED_LENGTH, .needs = NEEDS_PLACING, .keeps = ALL_SHORTCUTS, .tries = "2,4,5") \
    ROW(SETUP_EDGE, section, SetupEdge, edge, TYPE_CHOICE, "home", "where a snake may be placed", \
        .choices = {"home", "half"}, .needs = NEEDS_PLACING, .keeps = ALL_SHORTCUTS) \
    ROW(SETUP_ORANGE, section, SpaceList, orange, TYPE_BODY, "none", \
        "a fixed start for Orange, head first", .keeps = ALL_SHORTCUTS) \
    ROW(SETUP_BLUE, section, SpaceList, blue, TYPE_BODY, "none", \
        "a fixed start for Blue, head first", .keeps = ALL_SHORTCUTS) \
    ROW(SETUP_SWAP, section, bool, swap, TYPE_FLAG, "no", \
        "the pie rule: one player places both snakes, and the other picks", \
        .needs = NEEDS_PLACING | NEEDS_TWO, .keeps = ALL_SHORTCUTS) \
    ROW(SETUP_ORANGE_BONUS, section, int, orange_bonus, TYPE_NUMBER, "0", \
        "segments stacked on Orange's tail at the start", 0, 9, \
        .keeps = ALL_SHORTCUTS, .tries = "1") \
    ROW(SETUP_BLUE_BONUS, section, int, blue_bonus, TYPE_NUMBER, "0", \
        "segments stacked on Blue's tail at the start", 0, 9, \
        .needs = NEEDS_TWO, .keeps = ALL_SHORTCUTS, .tries = "1")

#define MOVE_SETTINGS(ROW, section) \
    ROW(MOVE_STEPS, section, Range, steps, TYPE_RANGE, "2", "steps in a normal move", \
        1, MAX_MOVE_STEPS, .conditional = true, .keeps = ALL_SHORTCUTS, \
        .tries = "1,3,1..2,2..3,when after dash=1,when shorter=3,when longer=3,when orange and move 1=1," \
                 "when on centre=1") \
    ROW(MOVE_BENDS, section, int, bends, TYPE_NUMBER, "3", "the most changes of direction in a move", \
        0, MAX_MOVE_STEPS - 1, .conditional = true, .keeps = ALL_SHORTCUTS, .tries = "0,1") \
    ROW(MOVE_DIRECTION, section, Heading, direction, TYPE_CHOICE, "any", \
        "which way a move's first step may go", \
        .choices = {"any", "ahead"}, .conditional = true, .keeps = ALL_SHORTCUTS) \
    ROW(MOVE_REVERSE, section, bool, reverse, TYPE_FLAG, "no", \
        "whether the head may step onto the second segment", .conditional = true, .keeps = ALL_SHORTCUTS) \
    ROW(MOVE_SELF, section, SelfContact, self, TYPE_CHOICE, "cross", \
        "what the head does on its own body", \
        .choices = {"cross", "pass", "block", "crash"}, .conditional = true, .keeps = ALL_SHORTCUTS)

#define DASH_SETTINGS(ROW, section) \
    ROW(DASH_STEPS, section, int, steps, TYPE_NUMBER_OR_OFF, "4", "steps in a dash", \
        2, MAX_DASH_STEPS, .conditional = true, .keeps = ALL_SHORTCUTS, .tries = "0,3,5,when longer=0") \
    ROW(DASH_COST, section, int, cost, TYPE_NUMBER, "1", "segments lost after a dash", \
        0, MAX_DASH_COST, .conditional = true, .needs = NEEDS_DASH, .keeps = ALL_SHORTCUTS, \
        .tries = "0,2,when shorter=0") \
    ROW(DASH_MIN_LENGTH, section, int, min_length, TYPE_NUMBER, "4", "length needed to dash", \
        1, MAX_LENGTH, .conditional = true, .needs = NEEDS_DASH, .keeps = ALL_SHORTCUTS, .tries = "3,6") \
    ROW(DASH_BENDS, section, int, bends, TYPE_NUMBER, "0", "the most changes of direction in a dash", \
        0, 1, .conditional = true, .needs = NEEDS_DASH, .keeps = ALL_SHORTCUTS, .tries = "1") \
    ROW(DASH_DIRECTION, section, Heading, direction, TYPE_CHOICE, "any", \
        "which way a dash's first step may go", \
        .choices = {"any", "ahead"}, .conditional = true, .needs = NEEDS_DASH, .keeps = ALL_SHORTCUTS) \
    ROW(DASH_DROP, section, bool, drop, TYPE_FLAG, "no", "whether the lost segments become pellets", \
        .conditional = true, .needs = NEEDS_DASH | NEEDS_DASH_COST, .keeps = ALL_SHORTCUTS) \
    ROW(DASH_REST, section, int, rest, TYPE_NUMBER, "0", "normal moves between one dash and the next", \
        0, 9, .conditional = true, .needs = NEEDS_DASH, .keeps = ALL_SHORTCUTS, .tries = "1,2")

#define GROWTH_SETTINGS(ROW, section) \
    ROW(GROWTH_SPACES, section, SpaceList, spaces, TYPE_GROWTH, "*b3 *a6 centre:2", \
        "the spaces that lengthen a snake, or with a minus shorten it", .keeps = ALL_SHORTCUTS, \
        .tries = "centre:2,centre:3,*b3 centre:2,*b3 *a6,*b3 *a6 centre,*b3 *a6 centre:3," \
                 "*b3 *a6 centre:-2,*b3:2 *a6:2 centre:2,*b3:2 centre:3,*d3 centre:2,*c4 centre:2,*c2 centre:2") \
    ROW(GROWTH_REVISIT, section, Revisit, revisit, TYPE_CHOICE, "after-another", \
        "when one pays the same snake again", .choices = {"after-another", "never", "always"}, \
        .needs = NEEDS_AREAS, .keeps = ALL_SHORTCUTS) \
    ROW(GROWTH_SPENT, section, Spent, spent, TYPE_CHOICE, "pass", \
        "whether one that would not pay may be entered", .choices = {"pass", "block"}, \
        .needs = NEEDS_AREAS | NEEDS_SPENDING, .keeps = ALL_SHORTCUTS) \
    ROW(GROWTH_MAX_LENGTH, section, int, max_length, TYPE_NUMBER, "999", \
        "growth past this length is lost", 1, MAX_LENGTH, .conditional = true, \
        .needs = NEEDS_GROWTH, .keeps = ALL_SHORTCUTS, .tries = "12,16,20") \
    ROW(GROWTH_SHARED, section, bool, shared, TYPE_FLAG, "no", \
        "whether one that pays a snake is spent for both", \
        .needs = NEEDS_AREAS | NEEDS_SPENDING | NEEDS_TWO, .keeps = ROUTE_TABLES, .brings = SIDE_EFFECTS)

#define FOOD_SETTINGS(ROW, section) \
    ROW(FOOD_COUNT, section, int, count, TYPE_NUMBER_OR_OFF, "0", "pellets kept on the board", \
        1, MAX_FOOD, .keeps = ALL_SHORTCUTS, .brings = CHANCE, .tries = "") \
    ROW(FOOD_RUNAWAY, section, int, runaway, TYPE_NUMBER_OR_OFF, "0", \
        "the worth of one orb that runs away", 1, MAX_GROWTH_AMOUNT, \
        .keeps = ALL_SHORTCUTS, .brings = CHANCE, .tries = "")

#define CONTACT_SETTINGS(ROW, section) \
    ROW(CONTACT_TOUCH, section, Touch, touch, TYPE_CHOICE, "enter", "how near counts as touching", \
        .choices = {"enter", "beside"}, .needs = NEEDS_TWO, .keeps = ALL_SHORTCUTS) \
    ROW(CONTACT_HEAD_ON, section, HeadOn, head_on, TYPE_CHOICE, "mover", \
        "who loses when head meets head, unless that is barred", \
        .choices = {"mover", "shorter", "block"}, .needs = NEEDS_TWO, .keeps = ALL_SHORTCUTS) \
    ROW(CONTACT_TIE, section, Tie, tie, TYPE_CHOICE, "mover", "who loses that between equal lengths", \
        .choices = {"mover", "orange", "blue"}, .needs = NEEDS_TWO | NEEDS_HEAD_ON, .keeps = ALL_SHORTCUTS) \
    ROW(CONTACT_BITE, section, int, bite, TYPE_NUMBER_OR_OFF, "0", \
        "how many of the other snake's last segments a head may bite", 1, 9, .conditional = true, \
        .needs = NEEDS_TWO, .keeps = ROUTE_TABLES, .brings = SIDE_EFFECTS, .tries = "1,2,4,when shorter=3")

#define END_SETTINGS(ROW, section) \
    ROW(END_REPETITION, section, int, repetition, TYPE_NUMBER_OR_OFF, "3", \
        "stop when a position stands this many times", 2, 9, .keeps = ALL_SHORTCUTS, .tries = "") \
    ROW(END_TURN_LIMIT, section, int, turn_limit, TYPE_NUMBER_OR_OFF, "100", \
        "stop after this many turns", 1, MAX_TURN_LIMIT, .keeps = ALL_SHORTCUTS, .tries = "") \
    ROW(END_TIEBREAK, section, Tiebreak, tiebreak, TYPE_CHOICE, "draw", "the result of those two stops", \
        .choices = {"draw", "longer", "orange", "blue"}, .needs = NEEDS_TWO | NEEDS_STOP, \
        .keeps = ALL_SHORTCUTS, .tries = "longer,blue") \
    ROW(END_TARGET_LENGTH, section, int, target_length, TYPE_NUMBER_OR_OFF, "0", \
        "ending a move this long wins", 2, MAX_LENGTH, .conditional = true, \
        .needs = NEEDS_GROWTH, .keeps = ROUTE_TABLES | LONE_SAFE_LOOPS, .tries = "15,20") \
    ROW(END_HUNGER, section, int, hunger, TYPE_NUMBER_OR_OFF, "0", \
        "moves without growth that cost a segment", 1, 999, .conditional = true, \
        .keeps = ALL_SHORTCUTS, .tries = "3,4,6,8") \
    ROW(END_GOAL, section, SpaceList, goal, TYPE_SPACES, "none", "ending a move on one of these wins", \
        .conditional = true, .keeps = ROUTE_TABLES | LONE_SAFE_LOOPS, \
        .tries = "when length 12..=centre,when length 16..=centre")

/* The sections are in the order in which a file lists them. */
#define SECTIONS(SECTION) \
    SECTION(VARIANT_SETTINGS, variant) SECTION(BOARD_SETTINGS, board) SECTION(SETUP_SETTINGS, setup) \
    SECTION(MOVE_SETTINGS, move) SECTION(DASH_SETTINGS, dash) SECTION(GROWTH_SETTINGS, growth) \
    SECTION(FOOD_SETTINGS, food) SECTION(CONTACT_SETTINGS, contact) SECTION(END_SETTINGS, end)

/* NOLINTBEGIN(bugprone-macro-parentheses): names and types cannot stand in parentheses */
#define AS_MEMBER(key, section, type, name, ...) type name;
#define AS_STRUCT(ROWS, section) struct section##_settings { ROWS(AS_MEMBER, section) } section;
#define AS_KEY(key, ...) KEY_##key,
#define AS_KEYS(ROWS, section) ROWS(AS_KEY, section)
/* NOLINTEND(bugprone-macro-parentheses) */

typedef enum {
    SECTIONS(AS_KEYS)
    KEY_COUNT,
    KEY_NONE = KEY_COUNT,
    KEY_FIRST_RULE = KEY_BOARD_GRID, /* for loops; the keys that only describe come first */
} Key;

/* A clause is a line with conditions, such as "steps when shorter = 3". */
typedef struct {
    Key key;
    Condition when;
    char value[CLAUSE_VALUE_SIZE]; /* as setting_write has it */
} Clause;

typedef struct {
    SECTIONS(AS_STRUCT)
    int clause_count;
    Clause clauses[MAX_CLAUSES]; /* If several hold for one key, the last wins. */
    char wants[WANTS_SIZE];      /* the lines of [want], joined with commas */
} Settings;
/* clang-format on */

/* The name and the `about` line only describe the variant. */
static inline bool key_is_rule(Key key) {
    return key != KEY_VARIANT_NAME && key != KEY_VARIANT_ABOUT && key != KEY_NONE;
}

/* Whether a head may not even pass over its own body. */
static inline bool body_is_solid(SelfContact self) {
    return self == SELF_BLOCK || self == SELF_CRASH;
}

static inline int settings_bonus(const Settings *settings, Player player) {
    return player == ORANGE ? settings->setup.orange_bonus : settings->setup.blue_bonus;
}

#endif
