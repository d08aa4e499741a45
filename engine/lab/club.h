/*
 * A club is a pair of players who learn a variant by themselves, find their own openings, and then
 * play each other. Clubs share nothing, so how much they differ shows how far one can be trusted.
 */
#ifndef LAB_CLUB_H
#define LAB_CLUB_H

#include "base/parallel.h"
#include "lab/openings.h"

enum { STRENGTHS = 3, HEADLINE_STRENGTH = 1, STRONG_PICKS = 3, EVEN_PICKS = 3, CLUB_NETS = 2 };

/* The score from a start is Orange's, but under the pie rule it is the chooser's. */
typedef enum { START_RANDOM, START_CHOSEN, START_SWAP, START_KINDS } StartKind;

typedef struct {
    int nodes;          /* The weakest players' budget. */
    double size;        /* A whole club has size 1, and a quick look less. */
    bool headline_only; /* The other strengths are left out. */
    uint64_t seed;
} ClubPlan;

typedef struct {
    int games;
    int half_points;
    int undecided;
} Tally;

typedef struct {
    Tally tallies[STRENGTHS][START_KINDS]; /* Only the real start is played at every strength. */
    int games;                             /* The games that picked the openings count too. */
    int weak_nets; /* A net that cannot beat the ordinary evaluation is replaced by it. */
    Openings openings;
} Club;

StartKind real_start(const Rules *rules);

int club_nodes(ClubPlan plan, int strength);

/* The rules must be for two players. Returns 0 or an errno, as playtest_run does. */
int club_play(Club *club, const Rules *rules, ClubPlan plan, Workers workers);

#endif
