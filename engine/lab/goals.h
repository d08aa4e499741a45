/* Reads a designer's goals, which are ranges for a variant's figures, and judges by them. */
#ifndef LAB_GOALS_H
#define LAB_GOALS_H

#include "lab/figures.h"

/* The bounds of a share are in per cent. An open end is infinite. */
typedef struct {
    Figure figure;
    double low;
    double high;
} Goal;

typedef struct {
    int count;
    Goal items[FIGURE_COUNT];
} Goals;

typedef struct {
    bool met;    /* The estimate lies in the range. */
    bool close;  /* The interval crosses an end of the range. */
    double miss; /* The distance from the range, or 0 if the figure is unknown. */
} GoalVerdict;

/* Takes a name off `rest`, up to any of `ends`. If it is no figure's, returns FIGURE_COUNT. */
Figure figure_take(Slice *rest, const char *ends, Problem *problem);

/* Adds goals such as "orange=45..55,body=65..". Each replaces any earlier one for its figure. */
bool goals_add(Goals *goals, Slice text, Problem *problem);
/* Whether goals_add would accept the text, and it names no figure twice. */
bool goals_check(Slice text, Problem *problem);

/* Returns the goals of the rules' own [want], overridden by those in `want`, which may be NULL. */
Goals goals_of(const Rules *rules, const char *want);

static inline Goals variant_goals(const Variant *variant) {
    return variant->rules ? goals_of(variant->rules, variant->want) : (Goals){0};
}

GoalVerdict goal_judge(Goal goal, Estimate estimate);
/* Returns the miss on a scale that all goals share. It is 0 if the goal is met beyond doubt. */
double goal_shortfall(Goal goal, Estimate estimate);

bool goals_are_met(const Goals *goals, const Variant *variant);
bool goals_name(const Goals *goals, Figure figure);
Probes goals_need(const Goals *goals);

/* Writes "body=65..". */
void goal_write(Buffer *out, Goal goal);

/* Writes "body=65.. is missed by 12: 53% (48-58)". */
void goal_explain(Buffer *out, Goal goal, Estimate estimate);

#endif
