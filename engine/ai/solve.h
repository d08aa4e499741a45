/* Finds the result of a position under best play, with repetition and the turn limit off. */
#ifndef AI_SOLVE_H
#define AI_SOLVE_H

#include "ai/prover.h"

typedef enum { OUTCOME_UNKNOWN, OUTCOME_WIN, OUTCOME_LOSS, OUTCOME_DRAW } Outcome;

typedef enum {
    BASIS_SEARCH,     /* The search found a forced end, or none within `plies`. */
    BASIS_LOOPS,      /* Each player can reach a safe loop. */
    BASIS_EXHAUSTION, /* Every position was seen, and neither player can force an end. */
    BASIS_CHANCE,     /* The rules have random food, so nothing was tried. */
} Basis;

typedef struct {
    Outcome outcome; /* for the player to move */
    Basis basis;
    int plies;
    bool in_time; /* false if the turn limit would come before the forced end */
    int64_t nodes;
    Move *best; /* first moves that achieve it */
    int best_count;
    bool best_complete; /* false if the nodes ran out, or it was stopped, before all were tried */
    Move line[MAX_PROOF_PLIES];
    int line_length;
} Solution;

/* With {0}, the solver looks as far as some seconds of work allow. */
typedef struct {
    int plies;         /* If this is given, it looks that far, however long it takes. */
    int64_t nodes;     /* Otherwise it may use these. */
    bool outcome_only; /* The best moves and the line are not wanted. */
    const atomic_bool *stop;
    atomic_llong *depth; /* It is kept at the plies reached so far. */
} SolveLimits;

/* Returns false if memory ran out. */
bool solve(Solution *solution, const Game *game, SolveLimits limits);
void solution_destroy(Solution *solution);

/*
 * Finds best play to an end that the prover has shown, as far as its nodes allow. Returns its
 * length.
 */
int forced_line(Prover *prover, ProvenResult end, Move line[MAX_PROOF_PLIES]);

#endif
