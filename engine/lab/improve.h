/* Looks for the fewest changes that meet a designer's goals, and confirms what it finds. */
#ifndef LAB_IMPROVE_H
#define LAB_IMPROVE_H

#include "lab/balance.h"
#include "lab/candidates.h"

enum { MOST_FINALISTS = 8, MOST_RESULTS = 3 };

typedef struct {
    Candidate candidate; /* Its figures are from fresh games between trained players. */
    bool has_balance;
    Balance balance;
    bool succeeds;                   /* Its estimates meet the goals. */
    bool confirmed;                  /* So do their whole intervals. */
    Candidate without[MOST_CHANGES]; /* Leaving out each change shows what it is for. */
} Finalist;

/* This is too large for the stack. */
typedef struct {
    SearchPlan plan;
    double effort;
    uint64_t seed;
    void (*on_best)(const SearchPlan *plan, const Candidate *best); /* This may be NULL. */

    /* improve fills in the rest. */
    bool interrupted;
    int tried;
    Finalist original;
    Candidate best_so_far; /* It is unconfirmed, and not `playable` if there is none. */
    int finalist_count;
    Finalist finalists[MOST_FINALISTS];
    int result_count; /* So many finalists are worth showing. They come first, best to worst. */
} Improvement;

static inline bool finalist_is_fair(const Finalist *finalist) {
    return finalist->has_balance && finalist->balance.verdict == VERDICT_FAIR;
}

/* Whether the balance's verdict counts as a goal. */
bool plan_wants_fairness(const SearchPlan *plan);

/* Returns 0 or an errno. After EINTR, what had been found is still there. */
int improve(Improvement *improvement);

#endif
