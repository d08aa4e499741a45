/* Measures changed variants against a designer's goals, and ranks them. */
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
    const char *problems[MOST_PROBLEMS]; /* The findings' ids, kept only under `no_problems`. */
    bool meets_goals;
    double shortfall; /* Candidates are ranked by how far they fall short of the goals. */
} Candidate;

typedef struct {
    const ChangePool *pool;
    Goals goals;
    const char *want; /* Any goals that override the rules' own, as they were typed. */
    bool no_problems; /* Having no problem among the findings is also a goal. */
    Workers workers;
} SearchPlan;

typedef struct {
    int games;
    int nodes;
    Probes probes;
    uint64_t seed;
    TrainingPlan training; /* If its effort is 0, untrained bots play. */
} Trial;

/* Replaces any earlier measurements. Returns 0 or an errno, as playtest_run does. */
int candidates_measure(Candidate *candidates, int count, const SearchPlan *plan, Trial trial);

/* Puts the best first, and those that cannot be played last. */
void candidates_sort(Candidate *candidates, int count);

bool candidate_has_problem(const Candidate *candidate, const char *id);

#endif
