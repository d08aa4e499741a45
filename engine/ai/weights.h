/* What the evaluation weighs, and by how much in each kind of variant. */
#ifndef AI_WEIGHTS_H
#define AI_WEIGHTS_H

#include "variant/settings.h"

/* Each is the player to move's, less the other's. */
typedef enum {
    WEIGHT_SPACE,       /* each space that one head reaches before the other */
    WEIGHT_LENGTH,      /* each segment */
    WEIGHT_NEAR_LENGTH, /* each of the first few by which it is longer */
    WEIGHT_GROWTH,      /* each step nearer to growth that would pay */
    WEIGHT_MOBILITY,    /* safe moves, where there are few */
    WEIGHT_ROOM,        /* spaces within a few steps, where there are few */
    WEIGHT_CENTRE,      /* each ring away from the edge */
    WEIGHT_DASH,        /* being able to */
    WEIGHT_HUNGER,      /* each eighth of the way to losing a segment */
    WEIGHT_LEAD,        /* being the snake that would win a head-on */
    WEIGHT_CHASE,       /* each step by which that snake closes in */
    WEIGHT_PREY_ROOM,   /* the other snake's lack of room */
    WEIGHT_TEMPO,       /* being to move */
    WEIGHT_COUNT,
} Weight;

typedef struct {
    int weights[WEIGHT_COUNT];
    int margin;       /* that a score seldom falls by within a ply; 0 if that is not known */
    int margin_a_ply; /* and with each further ply */
} Tuning;

const Tuning *tuning_for(const Settings *settings);

#endif
