/* What bots work out once about a board: distances, and how to step a whole set of spaces. */
#ifndef AI_TERRAIN_H
#define AI_TERRAIN_H

#include "core/position.h"

enum { SET_WORDS = (MAX_SPACES + 63) / 64, MAX_SHIFTS = 32, FAR_AWAY = 60 };

/* A bitboard. Only the terrain's first `words` mean anything; classic needs one. */
typedef struct {
    uint64_t words[SET_WORDS];
} SpaceSet;

/* The spaces that have a neighbour whose number is greater by `by`. */
typedef struct {
    int by;
    SpaceSet from;
} Shift;

typedef struct {
    const Rules *rules;
    int words;
    int shift_count;
    Shift shifts[MAX_SHIFTS];
    SpaceSet open;                                    /* all but walls */
    uint8_t steps[MAX_SPACES * MAX_SPACES];           /* round walls, up to FAR_AWAY */
    uint8_t area_steps[MAX_SPACES][MAX_GROWTH_AREAS]; /* to each growth space */
    uint8_t nearest_areas[MAX_SPACES][MAX_GROWTH_AREAS];
} Terrain;

void terrain_init(Terrain *terrain, const Rules *rules);

static inline int terrain_steps(const Terrain *terrain, Space from, Space to) {
    return terrain->steps[from * terrain->rules->board.spaces + to];
}

/* The nearest growth space that would pay the player, or NO_AREA. */
static inline int terrain_paying_area(const Terrain *terrain, const Position *position,
                                      Player player) {
    const uint8_t *nearest = terrain->nearest_areas[position_head(position, player)];
    for (int i = 0; i < terrain->rules->areas; i++) {
        if (!snake_has_spent(&position->snakes[player], nearest[i])) {
            return nearest[i];
        }
    }
    return NO_AREA;
}

/* These take `words` so that a caller can pass a constant, and get code for one word. */

ALWAYS_INLINE void set_clear(SpaceSet *set, int words) {
    for (int i = 0; i < words; i++) {
        set->words[i] = 0;
    }
}

ALWAYS_INLINE void set_add(SpaceSet *set, Space space, int words) {
    set->words[words == 1 ? 0 : space / 64] |= UINT64_C(1) << space % 64;
}

static inline bool set_has(const SpaceSet *set, Space space) {
    return (set->words[space / 64] >> space % 64 & 1) != 0;
}

ALWAYS_INLINE int set_count(const SpaceSet *set, int words) {
    int count = 0;
    for (int i = 0; i < words; i++) {
        count += __builtin_popcountll(set->words[i]);
    }
    return count;
}

/* `to` gets the set and all its neighbours. */
ALWAYS_INLINE void set_spread(const Terrain *terrain, const SpaceSet *set, SpaceSet *to,
                              int words) {
    for (int i = 0; i < words; i++) {
        to->words[i] = set->words[i];
    }
    for (int s = 0; s < terrain->shift_count; s++) {
        const Shift *shift = &terrain->shifts[s];
        const unsigned bits = (unsigned)shift->by % 64;
        const int whole = (shift->by - (int)bits) / 64;
        for (int i = 0; i < words; i++) {
            const uint64_t moving = set->words[i] & shift->from.words[i];
            const uint64_t turned = moving << bits | moving >> (-bits % 64);
            const uint64_t carried = turned & ((UINT64_C(1) << bits) - 1);
            if (words == 1) {
                to->words[0] |= turned;
                continue;
            }
            /* Either part is empty where its word would be off the board. */
            to->words[max_int(i + whole, 0) % SET_WORDS] |= turned ^ carried;
            to->words[max_int(i + whole + 1, 0) % SET_WORDS] |= carried;
        }
    }
}

#endif
