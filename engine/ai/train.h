/*
 * Learns a variant for two by playing it. The result depends only on the rules and the plan, and
 * not on the number of threads.
 */
#ifndef AI_TRAIN_H
#define AI_TRAIN_H

#include "ai/net.h"
#include "base/parallel.h"

enum { TRAINING_STEPS = 1000 };

typedef struct {
    double effort;
    uint64_t seed;
    bool afresh; /* It starts from nothing, and not from the most suitable shipped net. */
} TrainingPlan;

#define USUAL_TRAINING ((TrainingPlan){1, 1, false})

/*
 * The workers' count goes up by TRAINING_STEPS in all. Returns 0 and a net to free, or ENOMEM, or
 * EINTR if it was stopped.
 */
typedef int Trainer(Net **net, const Rules *rules, TrainingPlan plan, Workers workers);

Trainer train;

#endif
