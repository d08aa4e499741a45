/* Says whether a variant is fair as people really start it, from what many clubs find. */
#ifndef LAB_BALANCE_H
#define LAB_BALANCE_H

#include "base/parallel.h"
#include "lab/club.h"
#include "lab/openings.h"
#include "lab/playtest.h"

enum {
    USUAL_STRENGTH = 100,
    MOST_STRENGTH = 1000000,
    USUAL_CLUBS = 20,
    FEWEST_CLUBS = 5,
    MOST_CLUBS = 2000
};

typedef enum {
    VERDICT_FAIR,
    VERDICT_ORANGE,
    VERDICT_BLUE,
    VERDICT_CHOOSER,
    VERDICT_DRAWN,
    VERDICT_UNSETTLED
} Verdict;

/* These are the reasons for which a verdict is unsettled. */
typedef enum {
    DOUBT_NONE,
    DOUBT_SMALL_RUN,
    DOUBT_WEAK_PLAYERS,
    DOUBT_DRAWS,  /* Most games are drawn, but not at every strength, or not beyond chance. */
    DOUBT_SPREAD, /* The interval has both fair and unfair scores in it. */
} Doubt;

typedef struct {
    int nodes; /* The weakest players' budget. */
    double effort;
    uint64_t seed;
    bool headline_only;
} BalancePlan;

typedef struct {
    Estimate from[START_KINDS];
    Estimate undecided; /* Only games from the real start count. */
} Scores;

typedef struct {
    BalancePlan plan;
    int club_count;
    Club *clubs;

    /* balance_conclude fills in the rest. */
    StartKind start;
    Scores by_strength[STRENGTHS];
    int trend; /* 1 or -1 if the score rises or falls with strength beyond chance; else 0. */
    Player proven_winner; /* NOBODY unless the solver finds a forced win from the start. */
    Verdict verdict;
    Doubt doubt;
    int64_t games;
    int weak_nets;
    Openings openings; /* Every club's picking games are pooled here. */
} Balance;

extern const char *const start_words[START_KINDS];
extern const char *const verdict_words[];

/* More effort means more clubs, each of the same size. False if memory ran out. */
bool balance_init(Balance *balance, BalancePlan plan);
void balance_destroy(Balance *balance);

ClubPlan balance_club_plan(BalancePlan plan, int club);

/* Plays the clubs that fall to the shard. Returns 0 or an errno, as playtest_run does. */
int balance_play(Balance *balance, const Rules *rules, Shard shard, Workers workers);

/* Works out the scores and the verdict once every club has played. False if memory ran out. */
bool balance_conclude(Balance *balance, const Rules *rules);

/* Returns the clubs' mean scores at one strength. */
Scores clubs_scores(const Club *clubs, int count, int strength, StartKind real);

/* Sets the verdict and the doubt from the scores and any proof. */
void balance_judge(Balance *balance);

static inline const Scores *balance_headline(const Balance *balance) {
    return &balance->by_strength[HEADLINE_STRENGTH];
}

#endif
