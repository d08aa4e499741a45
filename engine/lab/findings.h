/* Says in plain words what a variant's figures mean. */
#ifndef LAB_FINDINGS_H
#define LAB_FINDINGS_H

#include "lab/goals.h"

enum { MOST_FINDINGS = 32 };

typedef enum {
    FINDING_CIRCLING,
    FINDING_ADVANTAGE,
    FINDING_UNDECIDED,
    FINDING_NOT_BY_BODY,
    FINDING_CLOCK,
    FINDING_THOUGHT,
    FINDING_DASH,
    FINDING_HARMLESS,
    FINDING_UNUSED_GROWTH,
    FINDING_SHORT,
    FINDING_FEW_CHOICES,
    FINDING_EARLY_LEAD,
    FINDING_ENDLESS,
    FINDING_REPEATS,
    FINDING_FORFEITS,
    GOOD_NEWS, /* All the others are problems. */
} FindingKind;

typedef struct {
    const char *id; /* Its saved game is named after this too. */
    FindingKind kind;
    MatchKind match; /* The match and the example pick a game that shows it. */
    ExampleKind example;
    bool doubtful; /* The estimate shows it, but the interval leaves room for chance. */
    char text[NAME_SIZE + BOT_DETAIL_SIZE];
} Finding;

typedef struct {
    int count;
    int problem_count; /* The problems come before the good news. */
    Finding items[MOST_FINDINGS];
} Findings;

static inline bool finding_is_problem(const Finding *finding) {
    return finding->kind != GOOD_NEWS;
}

/* Names a problem in a few words, such as "many draws". */
const char *finding_summary(const Finding *finding);

/* A problem is left out where the designer has set a goal for its figure. */
void findings_draw(Findings *findings, const Variant *variant);

/* Also adds the other games worth watching: the shortest, the longest, and a loss by each bot. */
void findings_with_extremes(Findings *findings, const Variant *variant);

/* Returns the ranges within which the figures raise no problem. */
Goals healthy_goals(void);

#endif
