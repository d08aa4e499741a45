/* Says why one move is worse than another, in the game's own terms. */
#ifndef COACH_SLIP_H
#define COACH_SLIP_H

#include "coach/judge.h"
#include "words/names.h"

typedef struct {
    const Game *game; /* It stands before the move. */
    const Standing *played;
    const Standing *better; /* Its move is NO_MOVE if there was no other. */
    const Names *names;
    bool has_chances; /* A net made the estimates, so they may be quoted. */
} Slip;

/*
 * Writes one sentence on what went wrong, and a short one on the better move. Where nothing is
 * proven it plays on from both, with `nodes` for each ply. `better_line` gets the better move's.
 */
void slip_explain(Buffer *out, Judge *judge, const Slip *slip, int64_t nodes, Line *better_line);

#endif
