/* Describes what a proof claims, and what it finds. */
#ifndef AI_PROOF_H
#define AI_PROOF_H

#include "play/referee.h"

typedef enum {
    GOAL_WIN,
    GOAL_LOSE, /* The player must lose, whatever it plays. */
    GOAL_HOLD, /* The player can win, or reach a place where it can never be made to lose. */
} ClaimGoal;

typedef struct {
    Player player;
    ClaimGoal goal;
    int plies;
} Claim;

/* Both are NOBODY if no end is forced. In a game for one, at least one of them is. */
typedef struct {
    Player winner;
    Player loser;
    int plies;
} ProvenResult;

static inline ProvenResult no_forced_end(int plies) {
    return (ProvenResult){NOBODY, NOBODY, plies};
}

static inline bool is_forced(ProvenResult result) {
    return result.winner != NOBODY || result.loser != NOBODY;
}

/* The claim's goal must be GOAL_WIN or GOAL_LOSE. */
static inline ProvenResult claim_proven(const Rules *rules, Claim claim) {
    const Player other = rival_of(rules, claim.player);
    return claim.goal == GOAL_WIN ? (ProvenResult){claim.player, other, claim.plies}
                                  : (ProvenResult){other, claim.player, claim.plies};
}

/* Returns the claim that the same end is forced within so many plies. */
static inline Claim claim_of(ProvenResult forced, int plies) {
    return forced.winner != NOBODY ? (Claim){forced.winner, GOAL_WIN, plies}
                                   : (Claim){forced.loser, GOAL_LOSE, plies};
}

#endif
