/* What a designer wants of a variant: ranges for its figures. */
#ifndef LAB_GOALS_H
#define LAB_GOALS_H

#include "lab/figures.h"

/* In the figure's own terms, but a share is in per cent. An open end is infinite. */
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
    bool met;    /* by the estimate */
    bool close;  /* the interval crosses an end of the range */
    double miss; /* by how much, in the goal's terms; 0 if it is met, or the figure is unknown */
} GoalVerdict;

/* Takes a figure's name off `rest`, up to one of those characters. FIGURE_COUNT, with the reason,
 * if it is none. */
Figure figure_take(Slice *rest, const char *ends, Problem *problem);

/* Adds goals such as "orange=45..55,body=65..". Each replaces any earlier one for its figure. */
bool goals_add(Goals *goals, Slice text, Problem *problem);
/* Says whether the text is sound as that, and names no figure twice. */
bool goals_check(Slice text, Problem *problem);

/* Returns the goals of the rules' own [want], overridden by those in `want`, which may be NULL. */
Goals goals_of(const Rules *rules, const char *want);

static inline Goals variant_goals(const Variant *variant) {
    return variant->rules ? goals_of(variant->rules, variant->want) : (Goals){0};
}

/* Gives the goal the place of any that there is for its figure. */
void goals_set(Goals *goals, Goal goal);

GoalVerdict goal_judge(Goal goal, Estimate estimate);
/* How far the estimate is from the goal, on a scale that is alike for all: 0 if it is met beyond
 * doubt. */
double goal_shortfall(Goal goal, Estimate estimate);

/* For ranking: the same over all the goals that those probes can judge, with bunched endings and,
 * if they count, the findings' problems. */
double variant_shortfall(const Variant *variant, const Goals *goals, Probes probes, int problems);

bool goals_are_met(const Goals *goals, const Variant *variant);
bool goals_name(const Goals *goals, Figure figure);
Probes goals_need(const Goals *goals);

/* "body=65..". */
void goal_write(Buffer *out, Goal goal);

/* "body=65.. is missed by 12: 53% (48-58)". */
void goal_explain(Buffer *out, Goal goal, Estimate estimate);

#endif
