/* Plays the games of a training: those that a net learns from, and those that test it. */
#ifndef AI_ARENA_H
#define AI_ARENA_H

#include "ai/fit.h"
#include "base/parallel.h"

enum {
    LONGEST_TRAINING_GAME = 200, /* After so many plies, the search judges the game. */
    TRIAL_NODES = 400,
};

typedef struct Arena Arena;

/* It borrows the rules and the net. Returns NULL if memory ran out. */
Arena *arena_new(const Rules *rules, const Net *net, Workers workers);
void arena_free(Arena *arena);

/* Call this when the net's weights have changed. */
void arena_reload(Arena *arena);

typedef struct {
    int count;
    int64_t work; /* It is counted, not timed, so that every machine gets the same. */
    Example examples[LONGEST_TRAINING_GAME];
} Lesson;

/* Has the net play itself. Each thread passes its own number, as parallel_for gives it. */
void arena_play_itself(Arena *arena, int worker, int nodes, Rng rng, Lesson *lesson);

typedef struct {
    int games;
    int nodes;
    uint64_t seed;
} Trials;

/* Has the net play the ordinary evaluation, from each opening with both colours. */
NetRecord arena_try(Arena *arena, Trials trials);

/* Returns the sharpness with which the net best foretells the results of its own games. */
int arena_find_sharpness(Arena *arena, Trials trials);

#endif
