/* Finds loops: sequences of one player's moves that bring its snake back to how it was. */
#ifndef AI_SAFE_LOOP_H
#define AI_SAFE_LOOP_H

#include "play/move.h"
#include "play/position.h"

/*
 * Returns the first move of a loop that the other snake cannot disturb, or NO_MOVE. It needs
 * Traits.safe_loops. The position is left as it was, and the work is added to `nodes`.
 */
Move safe_loop_move(Position *position, int64_t *nodes);

/* Returns the first move of the quickest way into any loop, were the other snake to stand still. */
Move nearest_loop_move(Position *position, Rng *rng);

#endif
