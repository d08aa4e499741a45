/* Says what the evaluation weighs, and by how much in each kind of variant. */
#ifndef AI_WEIGHTS_H
#define AI_WEIGHTS_H

#include "variant/settings.h"

/* Each weighs a figure for the player to move, less the same figure for the other. */
typedef enum {
    WEIGHT_SPACE,       /* each space that one head reaches before the other */
    WEIGHT_LENGTH,      /* each segment */
    WEIGHT_NEAR_LENGTH, /* each of the first few by which it is longer */
    WEIGHT_GROWTH,      /* each step nearer to growth that would pay */
    WEIGHT_MOBILITY,    /* safe moves, where there are few */
    WEIGHT_ROOM,        /* spaces within a few steps, where there are few */
    WEIGHT_CENTRE,      /* each ring away from the edge */
    WEIGHT_DASH,        /* being able to dash */
    WEIGHT_HUNGER,      /* each eighth of the way to losing a segment */
    WEIGHT_LEAD,        /* being the snake that would win a head-on */
    WEIGHT_CHASE,       /* each step by which that snake closes in */
    WEIGHT_PREY_ROOM,   /* the other snake's lack of room */
    WEIGHT_TEMPO,       /* being to move */
    WEIGHT_COUNT,
} Weight;

typedef struct {
    int weights[WEIGHT_COUNT];
    int margin;       /* A score seldom falls by more within a ply. It is 0 if that is not known. */
    int margin_a_ply; /* The margin grows by this with each further ply. */
} Tuning;

const Tuning *tuning_for(const Settings *settings);

#endif
