/*
 * A club is a pair of players who learn a variant by themselves, find their own openings, and then
 * play each other. Clubs share nothing, so how much they differ shows how far one can be trusted.
 */
#ifndef LAB_CLUB_H
#define LAB_CLUB_H

#include "lab/openings.h"
#include "lab/series.h"

enum { STRENGTHS = 3, HEADLINE_STRENGTH = 1, STRONG_PICKS = 3, EVEN_PICKS = 3, CLUB_NETS = 2 };

/* The score from a start is Orange's, but under the pie rule it is the chooser's. */
typedef enum { START_RANDOM, START_CHOSEN, START_SWAP, START_KINDS } StartKind;

typedef struct {
    int nodes;          /* This is the lowest of the three budgets. */
    double size;        /* It is 1 for a whole club, and less for a quick look. */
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
    int games;                             /* These include the ones that picked the openings. */
    int weak_nets; /* These did not beat the ordinary evaluation, which played in their place. */
    Openings openings;
} Club;

StartKind real_start(const Rules *rules);

/* Returns the budget at that strength. */
int club_nodes(ClubPlan plan, int strength);

/* The rules are for two. The workers count games. Returns 0 or an errno, as series_play does. */
int club_play(Club *club, const Rules *rules, ClubPlan plan, Workers workers);

/*
 * The series takes so many openings in turn, each for two games. The chooser adds its first games
 * to what it knows of Orange's lead in each, and only the rest are scored.
 */
Tally choosers_tally(const Series *series, int picks, double leads[EVEN_PICKS]);

#endif
