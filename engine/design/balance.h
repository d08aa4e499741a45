/* Whether a variant is fair, in each way that a game can start and at three strengths. */
#ifndef DESIGN_BALANCE_H
#define DESIGN_BALANCE_H

#include "design/openings.h"
#include "design/series.h"

enum { STRENGTHS = 3, USUAL_STRENGTH = 100, STRONG_PICKS = 2, EVEN_PICKS = 3 };

/* The score is Orange's, but under the pie rule the chooser's. */
typedef enum { START_RANDOM, START_CHOSEN, START_SWAP, START_KINDS } StartKind;

typedef enum {
    VERDICT_FAIR,
    VERDICT_ORANGE,
    VERDICT_BLUE,
    VERDICT_CHOOSER,
    VERDICT_UNSETTLED
} Verdict;

typedef struct {
    int nodes; /* the lowest of the three budgets */
    double effort;
    uint64_t seed;
} BalancePlan;

typedef struct {
    StartKind real_start;
    Estimate overall[START_KINDS];
    int nodes[STRENGTHS];
    Estimate by_strength[STRENGTHS][START_KINDS];
    Estimate undecided; /* from the real start */
    Verdict verdict;
    const char *reason; /* for being unsettled */
    int trend; /* 1 or -1 if the real start's score rises or falls with strength, beyond chance */
    int64_t games;
    Openings openings;
    int strong_count;
    Pairing strong[STRONG_PICKS];
    int even_count;
    Pairing even[EVEN_PICKS];
} Balance;

extern const char *const start_words[START_KINDS];
extern const char *const verdict_words[];

/* For two players, with the rules' tables built. Returns 0 or an errno, as series_play does. */
int balance_measure(Balance *balance, Rules *rules, BalancePlan plan, Workers workers);

/* Draws the verdict and the trend from the scores. */
void balance_judge(Balance *balance);

/*
 * The series takes so many openings in turn. The chooser adds its first games to what it knows of
 * Orange's lead in each, and only the rest, which had no part in the choice, are scored.
 */
Ratio choosers_score(const Series *series, int picks, double leads[EVEN_PICKS]);

#endif
