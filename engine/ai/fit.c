#include "ai/fit.h"

#include "ai/net_eval.h"

#include <stdlib.h>
#include <string.h>

typedef float Floats __attribute__((vector_size(32)));

enum { FLOATS = sizeof(Floats) / sizeof(float), VECTORS = UNITS / FLOATS };

static float random_within(Rng *rng, float most) {
    enum { STEPS = 1 << 16 };
    return most * ((float)rng_below(rng, 2 * STEPS + 1) / STEPS - 1);
}

Model *model_new(int inputs, Rng *rng) {
    Model *model =
        aligned_alloc(_Alignof(Model), sizeof *model + (size_t)inputs * sizeof(UnitWeights));
    if (!model) {
        return NULL;
    }
    *model = (Model){inputs, .wide = processor_has_avx2()};
    for (int unit = 0; unit < UNITS; unit++) {
        model->outputs.units[unit] = unit % 2 == 0 ? 0.3F : -0.3F;
        for (int input = 0; input < inputs; input++) {
            model->weights[input].units[unit] = 0.005F + random_within(rng, 0.05F);
        }
    }
    return model;
}

void model_inherit(Model *model, const Net *net, const int *matches) {
    for (int input = 0; input < model->inputs; input++) {
        const int match = matches[input];
        for (int unit = 0; unit < UNITS; unit++) {
            model->weights[input].units[unit] =
                match == NO_INPUT ? 0 : (float)net->weights[match][unit] / UNIT_ONE;
        }
    }
    for (int unit = 0; unit < UNITS; unit++) {
        model->outputs.units[unit] = (float)net->outputs[unit] / OUTPUT_ONE;
    }
    model->output_bias = (float)net->output_bias / OUTPUT_ONE;
}

void model_copy(Model *to, const Model *from) {
    memcpy(to, from, sizeof *from + (size_t)from->inputs * sizeof(UnitWeights));
}

/* The mean is of `count` values so far, and becomes that of one more. */
static void add_to_mean(UnitWeights *restrict mean, const UnitWeights *next, int count) {
    const float share = 1 / (float)(count + 1);
    for (int unit = 0; unit < UNITS; unit++) {
        mean->units[unit] += (next->units[unit] - mean->units[unit]) * share;
    }
}

void models_average(Model *const *models, int count) {
    Model *mean = models[0];
    for (int i = 1; i < count; i++) {
        for (int input = 0; input < mean->inputs; input++) {
            add_to_mean(&mean->weights[input], &models[i]->weights[input], i);
        }
        add_to_mean(&mean->outputs, &models[i]->outputs, i);
        mean->output_bias += (models[i]->output_bias - mean->output_bias) / (float)(i + 1);
    }
}

/* Returns the logit, and leaves each unit's clipped sum in `levels`. */
ALWAYS_INLINE float forward(const Model *model, const Example *example, UnitWeights *levels) {
    Floats sums[VECTORS] = {{0}};
    for (int i = 0; i < example->count; i++) {
#pragma GCC unroll 8
        for (int part = 0; part < VECTORS; part++) {
            sums[part] += ((const Floats *)&model->weights[example->features[i]])[part];
        }
    }
    memcpy(levels, sums, sizeof sums);
    for (int unit = 0; unit < UNITS; unit++) {
        levels->units[unit] = clamp_float(levels->units[unit], 0, 1);
    }
    Floats totals = {0};
    for (int part = 0; part < VECTORS; part++) {
        const Floats level = ((const Floats *)levels)[part];
        totals += level * level * ((const Floats *)&model->outputs)[part];
    }
    float logit = model->output_bias;
    for (int lane = 0; lane < FLOATS; lane++) {
        logit += totals[lane];
    }
    return logit;
}

float model_predict(const Model *model, const Example *example) {
    return forward(model, example, &(UnitWeights){{0}});
}

ALWAYS_INLINE void descend(Model *restrict model, const Example *example, float rate) {
    UnitWeights levels;
    UnitWeights changes;
    const float step = rate * (example->target -
                               chance_of_score(SCORE_A_LOGIT * forward(model, example, &levels)));
    const float output_step = step * OUTPUT_RATE;
    for (int unit = 0; unit < UNITS; unit++) {
        const float level = levels.units[unit];
        changes.units[unit] = (level < 1 ? 2 * level : 0) * model->outputs.units[unit] * step;
        model->outputs.units[unit] += level * level * output_step;
    }
    model->output_bias += output_step;
    Floats parts[VECTORS];
    memcpy(parts, &changes, sizeof parts);
    for (int i = 0; i < example->count; i++) {
        Floats *weights = (Floats *)&model->weights[example->features[i]];
#pragma GCC unroll 8
        for (int part = 0; part < VECTORS; part++) {
            weights[part] += parts[part];
        }
    }
}

WITH_AVX2 static void descend_wide(Model *model, const Example *example, float rate) {
    descend(model, example, rate);
}

void model_fit(Model *model, const Example *example, float rate) {
    if (model->wide) {
        descend_wide(model, example, rate);
    } else {
        descend(model, example, rate);
    }
}

static int8_t rounded(float *weight, int one) {
    const float most = (float)INT8_MAX / (float)one;
    *weight = clamp_float(*weight, -most, most);
    return (int8_t)(*weight * (float)one + (*weight < 0 ? -0.5F : 0.5F));
}

void model_round(Model *model, Net *net) {
    for (int input = 0; input < model->inputs; input++) {
        for (int unit = 0; unit < UNITS; unit++) {
            net->weights[input][unit] = rounded(&model->weights[input].units[unit], UNIT_ONE);
        }
    }
    for (int unit = 0; unit < UNITS; unit++) {
        net->outputs[unit] = rounded(&model->outputs.units[unit], OUTPUT_ONE);
    }
    net->output_bias = rounded(&model->output_bias, OUTPUT_ONE);
}
