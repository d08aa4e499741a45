/* A guess at who stands better. Nothing here is proof. */
#ifndef AI_EVALUATE_H
#define AI_EVALUATE_H

#include "ai/bitboard.h"
#include "ai/distances.h"
#include "ai/net_eval.h"
#include "ai/weights.h"

enum { MAX_ESTIMATE = 900000 };

typedef struct {
    NetEvaluator *net; /* if there is one, it takes the place of the weights */
    Distances distances;
    BitBoard bits;
    SpaceSet open[MOST_RINGS + 1]; /* by the rings that are closed */
    int weights[WEIGHT_COUNT];
    int margin; /* these two are as in Tuning */
    int margin_a_ply;
    int food_count;
    Space food[MAX_SPACES]; /* as it lay when the bot began to think */
} Evaluator;

/* By the net, or with NULL by weights that are set by hand. NULL if memory ran out. */
Evaluator *evaluator_new(const Rules *rules, const Net *net);
void evaluator_free(Evaluator *evaluator);

/* All that its net sees of the position. Returns how many. */
int evaluator_features(const Evaluator *evaluator, const Position *position, int safe_moves,
                       Feature features[MOST_FEATURES]);

/* Call with the position from which those to be evaluated will be reached. */
void evaluator_note_food(Evaluator *evaluator, const Position *position);

/*
 * For the player to move, who has that many safe moves. All snakes must be on the board. A score
 * that is far outside the range from `low` to `high` is only rough.
 */
int evaluate(const Evaluator *evaluator, const Position *position, int safe_moves, int low,
             int high);

/* To food, or a growth space that would pay; 0 if nothing could lengthen the snake. */
int steps_to_growth(const Evaluator *evaluator, const Position *position, Player player);

#endif
