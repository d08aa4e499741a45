/* Holds a position's legal moves as sets of bits, sorted by what they do on the spot. */
#ifndef MOVES_LEGAL_MOVES_H
#define MOVES_LEGAL_MOVES_H

#include "play/effect.h"

enum { MASK_BITS = 16, MAX_MASKS = (MAX_MOVES + MASK_BITS - 1) / MASK_BITS };

/* A mask has a bit for each of MASK_BITS consecutive moves. */
typedef uint32_t MoveMask;

enum { EMPTY_MASK = 0, FULL_MASK = (1 << MASK_BITS) - 1 };

typedef struct {
    int count;
    MoveMask masks[MAX_MASKS];
} MoveSet;

typedef struct {
    const Move *routes; /* The bits index these, or `listed` if this is NULL. */
    int mask_count;
    int stepped; /* It counts the routes that were tried step by step, which is what takes time. */
    MoveSet safe;
    MoveSet winning;
    MoveSet losing;
    Move listed[MAX_MOVES];
} LegalMoves;

static inline MoveMask mask_of(int index) {
    return UINT32_C(1) << index;
}

/* This avoids a branch, since the conditions are as good as random. */
static inline MoveMask mask_if(bool condition, MoveMask mask) {
    return -(MoveMask)condition & mask;
}

/* The mask must not be empty. */
static inline int mask_first(MoveMask mask) {
    return __builtin_ctz(mask);
}

static inline MoveMask mask_rest(MoveMask mask) {
    return mask & (mask - 1);
}

extern const uint8_t bits_in_byte[UINT8_MAX + 1];

/* This uses a table, since not every x86-64 processor has an instruction for it. */
static inline int mask_count(MoveMask mask) {
    return bits_in_byte[mask & UINT8_MAX] + bits_in_byte[mask >> CHAR_BIT];
}

/* Finds set bit number `index`, from 0. A loop that ended at `index` would be mispredicted. */
static inline int mask_nth(MoveMask mask, int index) {
    const int in_low_byte = bits_in_byte[mask & UINT8_MAX];
    const int skipped = index >= in_low_byte ? CHAR_BIT : 0;
    MoveMask rests[CHAR_BIT];
    mask >>= skipped;
#pragma GCC unroll 8
    for (int i = 0; i < CHAR_BIT; i++) {
        rests[i] = mask;
        mask = mask_rest(mask);
    }
    return skipped + mask_first(rests[index - (int)mask_if(skipped > 0, (MoveMask)in_low_byte)]);
}

static inline void legal_moves_clear(LegalMoves *legal) {
    legal->routes = NULL;
    legal->mask_count = legal->stepped = 0;
    legal->safe.count = legal->winning.count = legal->losing.count = 0;
}

/* Returns the moves that the bits stand for, in the order in which people list them. */
static inline const Move *legal_moves_indexed(const LegalMoves *legal) {
    return legal->routes ? legal->routes : legal->listed;
}

/* Counts the moves that do not lose on the spot. */
static inline int legal_moves_sound(const LegalMoves *legal) {
    return legal->safe.count + legal->winning.count;
}

static inline int legal_moves_count(const LegalMoves *legal) {
    return legal_moves_sound(legal) + legal->losing.count;
}

static inline MoveSet *legal_moves_set_for(LegalMoves *legal, const MoveEffect *effect) {
    if (effect->ending == ENDING_NONE) {
        return &legal->safe;
    }
    return effect_wins(effect) ? &legal->winning : &legal->losing;
}

/* Adds the move to `listed` and to `set`, which is one of `legal`'s. */
void legal_moves_add(LegalMoves *legal, MoveSet *set, Move move);

#endif
