/* Holds sets of spaces as bits, so that a whole set can take a step at once. */
#ifndef AI_BITBOARD_H
#define AI_BITBOARD_H

#include "variant/rules.h"

enum { SET_WORDS = (MAX_SPACES + 63) / 64, MAX_SHIFTS = 32 };

/* Only the board's first `words` mean anything; classic needs one. */
typedef struct {
    uint64_t words[SET_WORDS];
} SpaceSet;

/* A shift holds the spaces that have a neighbour whose number is greater by `by`. */
typedef struct {
    int by;
    SpaceSet from;
} Shift;

typedef struct {
    int words;
    int shift_count;
    Shift shifts[MAX_SHIFTS];
} BitBoard;

void bitboard_init(BitBoard *bits, const Rules *rules);

/* These take `words` so that a caller can pass a constant, and get code for one word. */

ALWAYS_INLINE void set_clear(SpaceSet *set, int words) {
    for (int i = 0; i < words; i++) {
        set->words[i] = 0;
    }
}

ALWAYS_INLINE uint64_t *set_word(SpaceSet *set, Space space, int words) {
    return &set->words[words == 1 ? 0 : space / 64];
}

ALWAYS_INLINE void set_add(SpaceSet *set, Space space, int words) {
    *set_word(set, space, words) |= UINT64_C(1) << space % 64;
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

/* Fills `to` with the set and all its neighbours. */
ALWAYS_INLINE void set_spread(const BitBoard *board, const SpaceSet *set, SpaceSet *to, int words) {
    if (words > 1) {
        *to = (SpaceSet){{0}};
    }
    for (int i = 0; i < words; i++) {
        to->words[i] = set->words[i];
    }
    for (int s = 0; s < board->shift_count; s++) {
        const Shift *shift = &board->shifts[s];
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
