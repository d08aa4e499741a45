#include "ai/net_eval.h"

#include <stdlib.h>
#include <string.h>

typedef int16_t Sums __attribute__((vector_size(32)));

enum { VECTORS = sizeof(UnitSums) / sizeof(Sums) };

NetEvaluator *net_evaluator_new(const Rules *rules, const Net *net) {
    NetEvaluator *evaluator = aligned_alloc(
        _Alignof(NetEvaluator), sizeof *evaluator + (size_t)net_inputs(net) * sizeof(UnitSums));
    if (evaluator) {
        feature_map_init(&evaluator->map, rules);
        evaluator->wide = processor_has_avx2();
        net_evaluator_load(evaluator, net);
    }
    return evaluator;
}

void net_evaluator_load(NetEvaluator *evaluator, const Net *net) {
    for (int unit = 0; unit < UNITS; unit++) {
        evaluator->outputs.units[unit] = (int16_t)net->outputs[unit];
    }
    for (int input = 0; input < evaluator->map.count; input++) {
        for (int unit = 0; unit < UNITS; unit++) {
            evaluator->weights[input].units[unit] = (int16_t)net->weights[input][unit];
        }
    }
    evaluator->output_bias = (int)net->output_bias;
    evaluator->sharpness = net->sharpness;
    memset(evaluator->snake_keys, 0, sizeof evaluator->snake_keys);
}

/* NOLINTNEXTLINE(bugprone-macro-parentheses): it declares the name */
#define FOR_EACH_VECTOR(i) _Pragma("GCC unroll 8") for (int i = 0; i < VECTORS; i++)

/* The loop is unrolled, so that the totals stay in registers. */
ALWAYS_INLINE void add_sums(Sums totals[VECTORS], const UnitSums *sums) {
    FOR_EACH_VECTOR(i) {
        totals[i] += ((const Sums *)sums)[i];
    }
}

ALWAYS_INLINE void add_inputs(UnitSums *out, Sums totals[VECTORS], const NetEvaluator *evaluator,
                              const Feature *from, const Feature *end) {
    for (; from < end; from++) {
        add_sums(totals, &evaluator->weights[*from]);
    }
    FOR_EACH_VECTOR(i) {
        ((Sums *)out)[i] = totals[i];
    }
}

ALWAYS_INLINE const UnitSums *sums_of_snake(NetEvaluator *evaluator, const Position *position,
                                            Role role) {
    const Player player = player_in(position, role);
    const unsigned seen_as =
        (feature_view(&evaluator->map, position) * PLAYERS + player) * ROLES + role;
    const uint64_t key = scramble(position_snake_hash(position, player) + seen_as + 1);
    const size_t slot = (size_t)(key % (REMEMBERED_SNAKES / ROLES)) * ROLES + role;
    if (evaluator->snake_keys[slot] != key) {
        Feature features[MOST_SNAKE_FEATURES];
        const Feature *end = snake_features(features, &evaluator->map, position, role);
        evaluator->snake_keys[slot] = key;
        add_inputs(&evaluator->snake_sums[slot], (Sums[VECTORS]){{0}}, evaluator, features, end);
    }
    return &evaluator->snake_sums[slot];
}

ALWAYS_INLINE int evaluate_net(NetEvaluator *evaluator, const Position *position, int safe_moves,
                               const int growth_steps[ROLES]) {
    const UnitSums *mover = sums_of_snake(evaluator, position, ROLE_MOVER);
    const UnitSums *other = sums_of_snake(evaluator, position, ROLE_OTHER);
    Feature features[MOST_JOINT_FEATURES];
    const Feature *end =
        joint_features(features, &evaluator->map, position, safe_moves, growth_steps);
    Sums totals[VECTORS] = {{0}};
    UnitSums sums;
    add_sums(totals, mover);
    add_sums(totals, other);
    add_inputs(&sums, totals, evaluator, features, end);
    int total = evaluator->output_bias * UNIT_ONE * UNIT_ONE;
    for (int unit = 0; unit < UNITS; unit++) {
        const int16_t above = (int16_t)(sums.units[unit] < 0 ? 0 : sums.units[unit]);
        const int16_t level = (int16_t)(above > UNIT_ONE ? UNIT_ONE : above);
        total += (int16_t)(level * evaluator->outputs.units[unit]) * level;
    }
    return (int)((int64_t)total * SCORE_A_LOGIT / ((int64_t)UNIT_ONE * UNIT_ONE * OUTPUT_ONE));
}

WITH_AVX2 static int evaluate_wide(NetEvaluator *evaluator, const Position *position,
                                   int safe_moves, const int growth_steps[ROLES]) {
    return evaluate_net(evaluator, position, safe_moves, growth_steps);
}

int net_evaluate(NetEvaluator *evaluator, const Position *position, int safe_moves,
                 const int growth_steps[ROLES]) {
    return evaluator->wide ? evaluate_wide(evaluator, position, safe_moves, growth_steps)
                           : evaluate_net(evaluator, position, safe_moves, growth_steps);
}

/* e to the x is near (1 + y + y^2 / 2) to the 64th, where y is x / 64. */
float chance_of_score(float score) {
    const float logit = score / SCORE_A_LOGIT;
    const float small = -clamp_float(logit, -16, 16) / 64;
    float odds_against = 1 + small + small * small / 2;
    for (int squarings = 0; squarings < 6; squarings++) {
        odds_against *= odds_against;
    }
    return 1 / (1 + odds_against);
}
