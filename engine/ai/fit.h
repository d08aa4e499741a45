/*
 * Fits a net in floating point, by gradient descent on cross-entropy. Every operation is rounded on
 * its own and in a fixed order, so any machine gets the same weights.
 */
#ifndef AI_FIT_H
#define AI_FIT_H

#include "ai/features.h"
#include "ai/net.h"

/* An example is a position, and the mover's chance of winning from it. */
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
    bool wide; /* The processor has AVX2. */
    float output_bias;
    UnitWeights outputs;
    UnitWeights weights[];
} Model;

/* The weights are small and random. Returns NULL if memory ran out; release it with free. */
Model *model_new(int inputs, Rng *rng);

/* Copies a net's weights. `matches` has the net's input for each of the model's, or NO_INPUT. */
void model_inherit(Model *model, const Net *net, const int *matches);

void model_copy(Model *to, const Model *from);

/* Gives the first of the models the mean of all their weights. */
void models_average(Model *const *models, int count);

/* Returns the logit. */
float model_predict(const Model *model, const Example *example);

#define OUTPUT_RATE 0.3F /* Every example moves the output weights, so they learn more slowly. */

/* Takes one step down the gradient. */
void model_fit(Model *model, const Example *example, float rate);

/*
 * Rounds into a net with as many inputs. Weights that it cannot hold are clipped in the model too.
 */
void model_round(Model *model, Net *net);

#endif
