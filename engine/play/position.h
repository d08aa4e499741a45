/* Stores where the snakes and the food are. It knows no rule of play. */
#ifndef PLAY_POSITION_H
#define PLAY_POSITION_H

#include "base/rng.h"
#include "variant/rules.h"

/* Says what lies on a space, apart from snakes. */
typedef uint8_t Cell;

enum {
    CELL_PELLET = 1,
    CELL_ORB = 2,
    CELL_GROWTH = 4,
    CELL_WALL = 8,         /* A closed ring is a wall too. */
    CELL_LOST_PELLET = 16, /* Its ring closed, and undoing that brings it back. */
    CELL_FOOD = CELL_PELLET | CELL_ORB
};

/* Stamps number the spaces that a head visits, from 1. */
typedef int32_t Stamp;

typedef struct {
    uint64_t sum;  /* a polynomial hash of the trail up to here */
    Stamp earlier; /* the head's previous visit to the space */
    Space space;
} TrailEntry;

/*
 * A body is the last `span` entries of its player's trail. The other `length - span` segments are
 * stacked on the tail, which therefore stands still until the span has caught up. Nothing need be
 * done to move the tail: a space is free again once its last visit is old enough.
 */
typedef struct {
    uint64_t spent; /* a bit for each growth space that would not pay */
    Stamp newest;
    int span;
    int length;     /* 0 until placed */
    Direction back; /* from the head to the second segment; NO_DIRECTION for a lone head */
    Space head;     /* NOWHERE until placed */
    union {
        struct {
            uint16_t hunger;
            uint8_t rest; /* normal moves to make before it may dash */
            bool dashed;  /* in its last move; noted only if a rule asks */
        };
        uint32_t counters; /* It overlays all three, for speed. */
    };
} Snake;

_Static_assert(sizeof(Snake) == 32, "a new counter must fit in `counters`; widen that");

/*
 * Copies each member, since one wide load of what was just stored in pieces stalls the processor.
 */
ALWAYS_INLINE void snake_copy(Snake *to, const Snake *from) {
    to->spent = from->spent;
    to->newest = from->newest;
    to->span = from->span;
    to->length = from->length;
    to->back = from->back;
    to->head = from->head;
    to->counters = from->counters;
}

typedef struct {
    const Rules *rules;
    const InForce *in_force; /* for the player to move */
    Snake snakes[PLAYERS];
    Player turn;
    int ply; /* moves played, with placings, resigning and agreeing */
    Space orb;
    int closed_rings;
    int closing_ply; /* The next ring closes then; -1 if the board does not shrink. */
    int pellets;
    uint64_t pellet_hash;
    Cell cells[NOWHERE + 1];                /* NOWHERE is a wall */
    Stamp visited[NOWHERE + 1][PLAYERS];    /* when each head was last there; 0 for never */
    TrailEntry trails[PLAYERS][TRAIL_SIZE]; /* ring buffers, indexed by stamp */
} Position;

/* Sets up a board with no snake or food on it. */
void position_clear(Position *position, const Rules *rules);

/* This is quicker than assignment, but earlier moves cannot be taken back in the copy. */
void position_copy(Position *to, const Position *from);

/* Puts down a snake, head first, in place of any that the player had. */
void position_lay(Position *position, Player player, const Space *spaces, int length);

/* Adds a pellet where there is none, or takes away the one that is there. */
void position_toggle_pellet(Position *position, Space space);
void position_move_orb(Position *position, Space to);

/* Compares positions as the repetition rule does. */
bool position_equal(const Position *a, const Position *b);

_Static_assert(TRAIL_SIZE > MAX_LENGTH + MAX_DASH_STEPS, "a move must not overwrite the body");

static inline int trail_index(Stamp stamp) {
    return stamp & (TRAIL_SIZE - 1);
}

static inline const TrailEntry *position_trail(const Position *position, Player player,
                                               Stamp stamp) {
    return &position->trails[player][trail_index(stamp)];
}

/* The snake's first `segments` lie on the spaces with later stamps than this. */
static inline Stamp snake_stamp_behind(const Snake *snake, int segments) {
    return snake->newest - segments;
}

/* Returns where the head was that many steps ago, even if the tail has since left the space. */
static inline Space position_behind_head(const Position *position, Player player, int steps) {
    const Stamp stamp = snake_stamp_behind(&position->snakes[player], steps);
    return position_trail(position, player, stamp)->space;
}

/* Segment 0 is the head. */
static inline Space position_segment(const Position *position, Player player, int segment) {
    const int span = position->snakes[player].span;
    return position_behind_head(position, player, min_int(segment, span - 1));
}

/* Says whether one of the snake's first `segments` is on the space. */
static inline bool position_front_covers(const Position *position, Player player, int segments,
                                         Space space) {
    return position->visited[space][player] >
           snake_stamp_behind(&position->snakes[player], segments);
}

static inline bool position_covers(const Position *position, Player player, Space space) {
    return position_front_covers(position, player, position->snakes[player].span, space);
}

/* Returns the player's latest visit to any space that a head on `space` would touch. */
ALWAYS_INLINE Stamp position_latest_touched(const Position *position, Player player, Space space) {
    const Rules *rules = position->rules;
    Stamp latest = position->visited[space][player];
    for (Direction side = 0; side < rules_touching_sides(rules); side++) {
        latest = max_int(latest, position->visited[rules->board.next[space][side]][player]);
    }
    return latest;
}

ALWAYS_INLINE bool position_touches(const Position *position, Player player, Space space) {
    const Snake *snake = &position->snakes[player];
    return position_latest_touched(position, player, space) >
           snake_stamp_behind(snake, snake->span);
}

/* Returns the settings that would be in force if the player began a move now. */
static inline const InForce *position_in_force_for(const Position *position, Player player) {
    const Rules *rules = position->rules;
    if (rules->in_force_count == 1) {
        return rules->in_force;
    }
    const Snake *own = &position->snakes[player];
    const int lead =
        rules_solo(rules) ? 0 : own->length - position->snakes[opponent(player)].length;
    const int plies = max_int(position->ply - rules_placings(rules), 0);
    const int moves_made = rules_solo(rules) ? plies : (plies + (player == ORANGE)) / PLAYERS;
    const Situation situation = {
        .player = player,
        .lead = lead_of(lead),
        .after_dash = own->dashed,
        .length = own->length,
        .move = moves_made + 1,
        .zone = rules->zone[own->head],
    };
    return &rules->in_force[rules->situations[situation_index(rules, situation)]];
}

/* Call this after changing the snakes directly. */
static inline void position_find_in_force(Position *position) {
    position->in_force = position_in_force_for(position, position->turn);
}

/* Hands over the turn without a move, in order to ask what that player could do. */
static inline void position_give_turn(Position *position, Player player) {
    position->turn = player;
    position_find_in_force(position);
}

static inline bool position_is_free(const Position *position, Space space) {
    return (position->cells[space] | position_covers(position, ORANGE, space) |
            position_covers(position, BLUE, space)) == 0;
}

static inline bool position_has_food(const Position *position) {
    return position->pellets > 0 || position->orb != NOWHERE;
}

static inline Space position_head(const Position *position, Player player) {
    return position->snakes[player].head;
}

static inline bool position_placing(const Position *position) {
    return position->snakes[position->turn].length == 0;
}

static inline Player position_next_player(const Position *position) {
    return rules_solo(position->rules) ? position->turn : opponent(position->turn);
}

/*
 * Counts the full-length moves that the snake needs to leave that segment's space, unless it grows.
 */
static inline int moves_until_free(const Position *position, Player player, int segment) {
    const int steps = position_in_force_for(position, player)->move.steps.high;
    return (position->snakes[player].length - segment + steps - 1) / steps;
}

static inline bool snake_has_spent(const Snake *snake, int area) {
    return area != NO_AREA && (snake->spent >> area & 1) != 0;
}

/* Adds to a trail, saving the entry that it overwrites. The caller updates the Snake. */
ALWAYS_INLINE void trail_extend(Position *position, Player player, Stamp stamp, Space space,
                                TrailEntry *restrict overwritten) {
    const Rules *rules = position->rules;
    const uint64_t sum = position_trail(position, player, stamp - 1)->sum;
    TrailEntry *entry = &position->trails[player][trail_index(stamp)];
    *overwritten = *entry;
    entry->sum = sum * rules->hash_power[1] + rules->space_hash[space];
    entry->earlier = position->visited[space][player];
    entry->space = space;
    position->visited[space][player] = stamp;
}

/* Takes back the newest entry of a trail. */
ALWAYS_INLINE void trail_retract(Position *position, Player player, Stamp newest,
                                 const TrailEntry *overwritten) {
    TrailEntry *entry = &position->trails[player][trail_index(newest)];
    position->visited[entry->space][player] = entry->earlier;
    *entry = *overwritten;
}

/* The body's hash is the whole trail's, less the terms of the part that the tail has left. */
static inline uint64_t position_snake_hash(const Position *position, Player player) {
    const Snake *snake = &position->snakes[player];
    const uint64_t left_behind =
        position_trail(position, player, snake_stamp_behind(snake, snake->span))->sum;
    const uint64_t shape = position_trail(position, player, snake->newest)->sum -
                           left_behind * position->rules->hash_power[snake->span];
    const uint64_t counts = (uint64_t)snake->counters << 16 | (uint64_t)snake->length;
    return shape + counts * UINT64_C(0xD1342543DE82EF95) +
           snake->spent * UINT64_C(0xAF251AF3B0F025B5);
}

/* Returns as much of the ply count as the rules make part of the position. */
static inline int position_counted_plies(const Position *position) {
    return min_int(position->ply, position->rules->counted_plies);
}

static inline uint64_t position_hash(const Position *position) {
    const uint64_t rest = position->pellet_hash + 3 * position->rules->space_hash[position->orb] +
                          position->turn + ((uint64_t)position_counted_plies(position) << 1);
    return scramble(position_snake_hash(position, ORANGE) + rest) +
           position_snake_hash(position, BLUE);
}

#endif
