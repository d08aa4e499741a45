/* A guess at who stands better. Nothing here is proof. */
#ifndef AI_EVALUATE_H
#define AI_EVALUATE_H

#include "ai/bitboard.h"
#include "ai/distances.h"

typedef enum {
    WEIGHT_SPACE,    /* each space that one head reaches before the other */
    WEIGHT_LENGTH,   /* each segment */
    WEIGHT_GROWTH,   /* each step nearer to growth that would pay */
    WEIGHT_MOBILITY, /* safe moves, where there are few */
    WEIGHT_LEAD,     /* being the snake that would win a head-on */
    WEIGHT_CHASE,    /* each step by which that snake closes in */
    WEIGHT_COUNT,
} Weight;

enum { MAX_ESTIMATE = 900000 };

typedef struct {
    Distances distances;
    BitBoard bits;
    int weights[WEIGHT_COUNT];
    int food_count;
    Space food[MAX_SPACES]; /* as it lay when the bot began to think */
} Evaluator;

/* With weights derived from the settings. NULL if memory ran out; release it with free. */
Evaluator *evaluator_new(const Rules *rules);

/* Call with the position from which those to be evaluated will be reached. */
void evaluator_note_food(Evaluator *evaluator, const Position *position);

/* For the player to move, who has that many safe moves. All snakes must be on the board. */
int evaluate(const Evaluator *evaluator, const Position *position, int safe_moves);

/* To food, or a growth space that would pay; 0 if nothing could lengthen the snake. */
int steps_to_growth(const Evaluator *evaluator, const Position *position, Player player);

#endif
