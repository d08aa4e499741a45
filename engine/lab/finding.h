/* Something that a playtest has shown. */
#ifndef LAB_FINDING_H
#define LAB_FINDING_H

#include "lab/playtest.h"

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
    GOOD_NEWS, /* all the others are problems */
} FindingKind;

typedef struct {
    const char *id; /* also the name of its saved game */
    FindingKind kind;
    MatchKind match; /* these two say which game shows it */
    ExampleKind example;
    bool doubtful; /* the estimate shows it, but its interval does not */
    char text[NAME_SIZE + BOT_DETAIL_SIZE];
} Finding;

static inline bool finding_is_problem(const Finding *finding) {
    return finding->kind != GOOD_NEWS;
}

#endif
