/* Evaluates positions by a net. */
#ifndef AI_NET_EVAL_H
#define AI_NET_EVAL_H

#include "ai/features.h"
#include "ai/net.h"

typedef struct {
    _Alignas(64) int16_t units[UNITS];
} UnitSums;

enum { REMEMBERED_SNAKES = 512 };

typedef struct {
    FeatureMap map;
    bool wide; /* the processor has AVX2 */
    int output_bias;
    int sharpness;
    UnitSums outputs;
    /* Each snake's part of the sums. A search meets few shapes of either, in many pairings. */
    uint64_t snake_keys[REMEMBERED_SNAKES];
    UnitSums snake_sums[REMEMBERED_SNAKES];
    UnitSums weights[];
} NetEvaluator;

/* The net must be one for these rules. NULL if memory ran out; release it with free. */
NetEvaluator *net_evaluator_new(const Rules *rules, const Net *net);

/* Takes another such net's weights. */
void net_evaluator_load(NetEvaluator *evaluator, const Net *net);

/* For the player to move, in SCORE_A_LOGIT. The arguments are as for joint_features. */
int net_evaluate(NetEvaluator *evaluator, const Position *position, int safe_moves,
                 const int growth_steps[ROLES]);

/* The chance of winning that a score stands for, with a draw as a half. It uses no library, so that
 * it is the same everywhere. */
float chance_of_score(float score);

/* The same for a net with that sharpness; see Net. */
static inline float sharpened_chance(int score, int sharpness) {
    return chance_of_score((float)score * (float)sharpness / SHARPNESS_ONE);
}

#endif
