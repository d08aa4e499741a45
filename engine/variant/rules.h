/* Settings laid out on their board by game/compile.h. Rules never change, so threads share them. */
#ifndef VARIANT_RULES_H
#define VARIANT_RULES_H

#include "variant/board.h"
#include "variant/condition.h"
#include "variant/traits.h"

enum {
    TRAIL_SIZE = 1024, /* a power of two that holds the longest snake and one more move */
    NO_AREA = MAX_GROWTH_AREAS,
    MOST_RINGS = MAX_SIDE / 2,
    MOST_ZONES = 64,
    PLAIN_GOAL = 1 << MAX_CLAUSES, /* beside the clauses' bits, for the line with no conditions */
};

typedef struct {
    Space spaces[MAX_SPACES];
    int length; /* 0 where the snake is placed by its player */
} Start;

/* This holds the settings that conditions may change, as they are for one move. */
typedef struct {
    struct move_settings move;
    struct dash_settings dash;
    int max_length;
    int bite;
    int hunger;
    int target_length;
    unsigned goal;    /* the bit of its line, as in Rules.goal_lines; 0 if there is none */
    unsigned clauses; /* a bit for each that holds and is not overruled */
    unsigned players; /* a bit for each that can come to move under these */
    bool notes_dash;  /* Some line has the condition "after dash". */
    struct RouteTables *routes[MOST_RINGS + 1]; /* by the number of closed rings; may be NULL */
} InForce;

/* Bands divide lengths or move numbers wherever some line begins or ceases to hold. */
typedef struct {
    int count;
    int starts[2 * MAX_CLAUSES];
} Bands;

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
    int last_ply; /* the last that the turn limit allows, or INT_MAX */
    struct PlacingLists *placings;
    unsigned goal_lines[MAX_SPACES]; /* a bit for each line of end.goal that names it */
    /* Spaces that the same lines name after "on" form a zone. Zone 0 has those that none names. */
    uint8_t zone[NOWHERE + 1];
    unsigned zone_clauses[MOST_ZONES];
    int zones;
    InForce *in_force; /* one for each set of clauses that can hold together */
    int in_force_count;
    uint16_t *situations; /* indexes into in_force, by situation_index */
    Bands lengths;
    Bands moves;
    int counted_plies; /* up to so many, the number of moves made is part of a position */
    uint64_t space_hash[MAX_SPACES + 1];
    uint64_t hash_power[TRAIL_SIZE]; /* powers of hash_power[1]: see position.h */
} Rules;

static inline bool rules_solo(const Rules *rules) {
    return rules->settings.setup.players == 1;
}

/* Returns the player after the last one, to end loops over those who take part. */
static inline Player rules_players(const Rules *rules) {
    return rules_solo(rules) ? BLUE : NOBODY;
}

/* Returns how many plies of a game are placings. */
static inline int rules_placings(const Rules *rules) {
    return rules->start[ORANGE].length > 0 ? 0 : rules->settings.setup.players;
}

static inline int band_of(const Bands *bands, int number) {
    int band = 0;
    while (band < bands->count && number >= bands->starts[band]) {
        band++;
    }
    return band;
}

static inline int situation_index(const Rules *rules, Situation situation) {
    int band = situation.zone * (rules->moves.count + 1) + band_of(&rules->moves, situation.move);
    band = band * (rules->lengths.count + 1) + band_of(&rules->lengths, situation.length);
    return ((band * LEADS + (int)situation.lead) * 2 + situation.after_dash) * PLAYERS +
           (int)situation.player;
}

/* Returns the index of the key's last clause among those that have a bit, or -1. */
static inline int clause_among(const Settings *settings, unsigned clauses, Key key) {
    int index = MAX_CLAUSES - 1;
    while (index >= 0 && !(clauses >> index & 1 && settings->clauses[index].key == key)) {
        index--;
    }
    return index;
}

/* Returns a bit for each line of end.goal that can be in force for the player. */
static inline unsigned rules_goals_of(const Rules *rules, Player player) {
    unsigned lines = 0;
    for (int i = 0; i < rules->in_force_count; i++) {
        if (rules->in_force[i].players >> player & 1) {
            lines |= rules->in_force[i].goal;
        }
    }
    return lines;
}

static inline bool rules_have_goals(const Rules *rules) {
    return (rules_goals_of(rules, ORANGE) | rules_goals_of(rules, BLUE)) != 0;
}

/* Returns what the growth space there adds, which is negative for poison; or 0. */
static inline int rules_growth_at(const Rules *rules, Space space) {
    return rules->area[space] == NO_AREA ? 0 : rules->area_amount[rules->area[space]];
}

static inline bool rules_have_poison(const Rules *rules) {
    for (int area = 0; area < rules->areas; area++) {
        if (rules->area_amount[area] < 0) {
            return true;
        }
    }
    return false;
}

static inline bool rules_have_pie(const Rules *rules) {
    return rules->settings.setup.swap && rules_placings(rules) == PLAYERS;
}

/* Returns the plies from the closing of one ring to the next, or 0 if the board never shrinks. */
static inline int rules_shrink_plies(const Rules *rules) {
    return rules->settings.board.shrink * rules->settings.setup.players;
}

/* Returns the bit of the growth space that the step enters from outside, or 0. */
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

/* Counts the rings, as far in as the last space that is not a wall. */
static inline int rules_rings(const Rules *rules) {
    int rings = 0;
    for (Space space = 0; space < rules->board.spaces; space++) {
        if (!rules->wall[space]) {
            rings = max_int(rings, rules->ring[space]);
        }
    }
    return rings;
}

/* Returns the turn limit, or 0 if the last ring closes before a game can reach it. */
static inline int rules_turn_limit(const Rules *rules) {
    const int limit = rules->settings.end.turn_limit;
    const int shrink = rules->settings.board.shrink;
    return shrink > 0 && limit >= shrink * rules_rings(rules) ? 0 : limit;
}

static inline bool rules_may_repeat(const Rules *rules) {
    return rules->settings.end.repetition > 0 && !rules->traits.reads_ply;
}

#endif
