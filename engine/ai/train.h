/* Learns a variant for two by playing it. The result depends only on the rules, the effort and the
 * seed. */
#ifndef AI_TRAIN_H
#define AI_TRAIN_H

#include "ai/net.h"
#include "base/parallel.h"

enum { TRAINING_STEPS = 1000, TRIAL_NODES = 400 };

typedef struct {
    double effort;
    uint64_t seed;
} TrainingPlan;

#define USUAL_TRAINING ((TrainingPlan){1, 1})

/*
 * The rules must have their tables. The workers' count goes up by TRAINING_STEPS in all. Returns 0
 * and a net to free, or ENOMEM, or EINTR if it was stopped.
 */
typedef int Trainer(Net **net, const Rules *rules, TrainingPlan plan, Workers workers);

Trainer train;

#endif
