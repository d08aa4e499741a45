/* Random numbers by SplitMix64. Logs replay their food from it, so its outputs can never change. */
#ifndef BASE_RNG_H
#define BASE_RNG_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

static inline uint64_t scramble(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94D049BB133111EB);
    return bits ^ (bits >> 31);
}

static inline uint64_t rng_next(Rng *rng) {
    rng->state += UINT64_C(0x9E3779B97F4A7C15);
    return scramble(rng->state);
}

/* Returns 0 to bound - 1. Scaling avoids a division, and its bias is below bound / 2^32. */
static inline int rng_below(Rng *rng, int bound) {
    return (int)(((rng_next(rng) >> 32) * (uint64_t)bound) >> 32);
}

/* Returns a generator that is unrelated to the seed's own and to its other streams. */
static inline Rng rng_stream(uint64_t seed, uint64_t stream) {
    return (Rng){scramble(scramble(seed ^ UINT64_C(0x5851F42D4C957F2D)) + stream)};
}

#endif
