/* What the figures mean, in plain words. */
#ifndef LAB_FINDINGS_H
#define LAB_FINDINGS_H

#include "lab/finding.h"
#include "lab/goals.h"

enum { MOST_FINDINGS = 32 };

typedef struct {
    int count;
    Finding items[MOST_FINDINGS]; /* problems first */
} Findings;

/* A problem in a word or two: "many draws". */
const char *finding_summary(const Finding *finding);

/* A problem is left out where the designer has set a goal for its figure. */
void findings_draw(Findings *findings, const Variant *variant);

/* Those, and then the shortest game, the longest, and in a match a win and a loss: all that is
 * worth watching. */
void findings_with_extremes(Findings *findings, const Variant *variant);

/* Returns the ranges within which the figures raise no problem. */
Goals healthy_goals(void);

#endif
