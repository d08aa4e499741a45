/* Changed variants, measured against a designer's goals. */
#ifndef LAB_CANDIDATES_H
#define LAB_CANDIDATES_H

#include "ai/train.h"
#include "lab/changes.h"
#include "lab/goals.h"

enum { MOST_PROBLEMS = 12 };

typedef struct {
    ChangeSet changes;
    bool playable;
    int games;
    Estimate figures[FIGURE_COUNT];
    int problem_count;
    const char *problems[MOST_PROBLEMS]; /* the ids of findings, if they count */
    bool meets_goals;
    double shortfall; /* for ranking: see variant_shortfall */
} Candidate;

typedef struct {
    const ChangePool *pool;
    Goals goals;
    const char *want; /* These goals were given on top of the rules' own. It may be NULL. */
    bool no_problems; /* among the findings, as a goal too */
    Workers workers;
} SearchPlan;

typedef struct {
    int games;
    int nodes;
    Probes probes;
    uint64_t seed;
    TrainingPlan training; /* with no effort, ordinary bots play */
} Trial;

/* Replaces what each had been measured at. Returns 0 or an errno, as series_play does. */
int candidates_measure(Candidate *candidates, int count, const SearchPlan *plan, Trial trial);

/* The best first, and those that cannot be played last. */
void candidates_sort(Candidate *candidates, int count);

bool candidate_has_problem(const Candidate *candidate, const char *id);

#endif
