/*
 * A net in floating point, fitted by gradient descent on cross-entropy. Every operation is rounded
 * on its own and in a fixed order, so any machine gets the same weights.
 */
#ifndef AI_FIT_H
#define AI_FIT_H

#include "ai/features.h"
#include "ai/net.h"

/* A position, and the mover's chance of winning from it. */
typedef struct {
    float target;
    uint16_t count;
    Feature features[MOST_FEATURES];
} Example;

typedef struct {
    _Alignas(64) float units[UNITS];
} UnitWeights;

typedef struct {
    int inputs;
    bool wide; /* the processor has AVX2 */
    float output_bias;
    UnitWeights outputs;
    UnitWeights weights[];
} Model;

/* With small random weights. NULL if memory ran out; release it with free. */
Model *model_new(int inputs, Rng *rng);

/* Gives the model a net's weights. `matches` has the net's input for each of its own, or NO_INPUT.
 */
void model_inherit(Model *model, const Net *net, const int *matches);

void model_copy(Model *to, const Model *from);

/* Gives the first of the models the mean of all their weights. */
void models_average(Model *const *models, int count);

/* The logit. */
float model_predict(const Model *model, const Example *example);

#define OUTPUT_RATE 0.3F /* of the others', since every example moves those weights */

/* One step down the gradient. */
void model_fit(Model *model, const Example *example, float rate);

/* Into a net with as many inputs. Weights that it cannot hold are cut, in the model too. */
void model_round(Model *model, Net *net);

#endif
