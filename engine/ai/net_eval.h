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
    bool wide; /* The processor has AVX2. */
    int output_bias;
    int sharpness;
    UnitSums outputs;
    /*
     * These cache each snake's part of the sums, since a search meets few shapes in many pairings.
     */
    uint64_t snake_keys[REMEMBERED_SNAKES];
    UnitSums snake_sums[REMEMBERED_SNAKES];
    UnitSums weights[];
} NetEvaluator;

/* The net must be one for these rules. Returns NULL if memory ran out; release it with free. */
NetEvaluator *net_evaluator_new(const Rules *rules, const Net *net);

/* Takes the weights of another net for the same rules. */
void net_evaluator_load(NetEvaluator *evaluator, const Net *net);

/* Returns the mover's logit, times SCORE_A_LOGIT. The arguments are as for joint_features. */
int net_evaluate(NetEvaluator *evaluator, const Position *position, int safe_moves,
                 const int growth_steps[ROLES]);

/* Returns the chance of a win, with a draw as a half. It avoids libm, to be the same everywhere. */
float chance_of_score(float score);

/* Does the same for a net with that sharpness; see Net. */
static inline float sharpened_chance(int score, int sharpness) {
    return chance_of_score((float)score * (float)sharpness / SHARPNESS_ONE);
}

#endif
