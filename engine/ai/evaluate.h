/* Estimates who stands better in a position. */
#ifndef AI_EVALUATE_H
#define AI_EVALUATE_H

#include "ai/bitboard.h"
#include "ai/distances.h"
#include "ai/net_eval.h"
#include "ai/weights.h"

enum { MAX_ESTIMATE = 900000 };

typedef struct {
    NetEvaluator *net; /* If there is one, it takes the place of the weights. */
    Distances distances;
    BitBoard bits;
    SpaceSet open[MOST_RINGS + 1]; /* by the rings that are closed */
    int weights[WEIGHT_COUNT];
    int margin; /* Both margins are as in Tuning. */
    int margin_a_ply;
    int food_count;
    Space food[MAX_SPACES]; /* as it lay when the bot began to think */
} Evaluator;

/* Evaluates by the net, or by the tuned weights if that is NULL. Returns NULL if memory ran out. */
Evaluator *evaluator_new(const Rules *rules, const Net *net);
void evaluator_free(Evaluator *evaluator);

/* Lists all that the net sees of the position, and returns the count. */
int evaluator_features(const Evaluator *evaluator, const Position *position, int safe_moves,
                       Feature features[MOST_FEATURES]);

/* Call this with the root position, before evaluating those that follow from it. */
void evaluator_note_food(Evaluator *evaluator, const Position *position);

/*
 * Scores the position for the player to move. All snakes must be on the board. A score that is far
 * outside the range from `low` to `high` is only rough.
 */
int evaluate(const Evaluator *evaluator, const Position *position, int safe_moves, int low,
             int high);

/* Counts the steps to food or a growth space that would pay, or 0 if the snake cannot grow. */
int steps_to_growth(const Evaluator *evaluator, const Position *position, Player player);

#endif
