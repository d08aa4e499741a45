/* Whether a variant is fair, in each way that a game can start: at three strengths, and between
 * trained players. */
#ifndef LAB_BALANCE_H
#define LAB_BALANCE_H

#include "ai/train.h"
#include "lab/openings.h"
#include "lab/series.h"

enum { STRENGTHS = 3, NETS = 3, USUAL_STRENGTH = 100, STRONG_PICKS = 2, EVEN_PICKS = 3 };

/* The score is Orange's, but under the pie rule the chooser's. */
typedef enum { START_RANDOM, START_CHOSEN, START_SWAP, START_KINDS } StartKind;

typedef enum {
    VERDICT_FAIR,
    VERDICT_ORANGE,
    VERDICT_BLUE,
    VERDICT_CHOOSER,
    VERDICT_DRAWN,
    VERDICT_UNSETTLED
} Verdict;

typedef struct {
    int nodes; /* the lowest of the three budgets */
    double effort;
    uint64_t seed;
    Trainer *trainer;
} BalancePlan;

typedef struct {
    Estimate from[START_KINDS];
    Estimate undecided; /* from the real start */
} Scores;

typedef struct {
    StartKind real_start;
    int nodes[STRENGTHS]; /* trained players have the last */
    Scores by_strength[STRENGTHS];
    Scores overall; /* of those */
    Scores by_net[NETS];
    Scores trained; /* its intervals allow for how the nets differ */
    int nets_used;  /* the rest did not beat the ordinary evaluation, which stood in for them */
    Verdict verdict;
    const char *reason; /* for being unsettled */
    int trend; /* 1 or -1 if the real start's score rises or falls with strength, beyond chance */
    int64_t games;
    Openings openings; /* this and the picks are the trained players' */
    int strong_count;
    Pairing strong[STRONG_PICKS];
    int even_count;
    Pairing even[EVEN_PICKS];
} Balance;

extern const char *const start_words[START_KINDS];
extern const char *const verdict_words[];

/* How the net with that index is trained. */
TrainingPlan balance_training(BalancePlan plan, int net);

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
