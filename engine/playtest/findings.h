/* What the figures mean, in plain words, and only where their intervals bear it out. */
#ifndef PLAYTEST_FINDINGS_H
#define PLAYTEST_FINDINGS_H

#include "playtest/playtest.h"

enum { MOST_FINDINGS = 32 };

typedef struct {
    const char *id; /* also the name of its saved game */
    bool problem;
    MatchKind match; /* these two say which game shows it */
    ExampleKind example;
    char text[NAME_SIZE + BOT_DETAIL_SIZE];
} Finding;

typedef struct {
    int count;
    Finding items[MOST_FINDINGS]; /* problems first */
} Findings;

void findings_draw(Findings *findings, const Variant *variant);

/* Those, and then the shortest game, the longest, and in a match a win and a loss: all that is
 * worth watching. */
void findings_with_extremes(Findings *findings, const Variant *variant);

#endif
