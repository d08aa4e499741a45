/* Looks for the fewest changes that meet a designer's goals, and confirms what it finds. */
#ifndef LAB_IMPROVE_H
#define LAB_IMPROVE_H

#include "lab/balance.h"
#include "lab/candidates.h"

enum { MOST_FINALISTS = 8, MOST_RESULTS = 3 };

typedef struct {
    Candidate candidate; /* as fresh games between trained players found it */
    bool has_balance;
    Balance balance;
    bool succeeds;                   /* by the estimates */
    bool confirmed;                  /* and beyond doubt */
    Candidate without[MOST_CHANGES]; /* each change in turn, to show what it is for */
} Finalist;

/* Too large for the stack. */
typedef struct {
    SearchPlan plan;
    double effort;
    uint64_t seed;
    void (*on_best)(const SearchPlan *plan, const Candidate *best); /* so far; may be NULL */

    /* What came of it. */
    bool interrupted;
    int tried;
    Finalist original;
    Candidate best_so_far; /* by the search's own games; not `playable` until there is one */
    int finalist_count;
    Finalist finalists[MOST_FINALISTS]; /* the best first */
    int result_count;                   /* those of them that are worth showing */
} Improvement;

/* Whether the balance's verdict counts as a goal. */
bool plan_wants_fairness(const SearchPlan *plan);

/* Returns 0 or an errno. After EINTR, what had been found is still there. */
int improve(Improvement *improvement);

#endif
