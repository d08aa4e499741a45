/* What a proof is about, and what it finds. */
#ifndef AI_PROOF_H
#define AI_PROOF_H

#include "play/referee.h"

typedef enum {
    GOAL_WIN,
    GOAL_LOSE, /* that it must, whatever it plays */
    GOAL_HOLD, /* a win, or a place from which it can never be made to lose */
} ClaimGoal;

typedef struct {
    Player player;
    ClaimGoal goal;
    int plies;
} Claim;

/* Both players are NOBODY if no end is forced, and one of them where a player is alone. */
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

/* For a claim of GOAL_WIN or GOAL_LOSE. */
static inline ProvenResult claim_proven(const Rules *rules, Claim claim) {
    const Player other = rival_of(rules, claim.player);
    return claim.goal == GOAL_WIN ? (ProvenResult){claim.player, other, claim.plies}
                                  : (ProvenResult){other, claim.player, claim.plies};
}

/* That the same end is forced within so many plies. */
static inline Claim claim_of(ProvenResult forced, int plies) {
    return forced.winner != NOBODY ? (Claim){forced.winner, GOAL_WIN, plies}
                                   : (Claim){forced.loser, GOAL_LOSE, plies};
}

#endif
