/* Circling: sequences of one player's moves that bring its snake back to how it was. */
#ifndef AI_LOOP_H
#define AI_LOOP_H

#include "core/position.h"

/* Whether a snake that never steps off its own body is beyond the other's reach. */
bool loops_can_be_safe(const Rules *rules);

/*
 * The first move of a loop that the other snake cannot disturb, from where the player to move
 * stands now; or NO_MOVE. Needs loops_can_be_safe. The position is left as it was, and the work is
 * added to `nodes`.
 */
Move safe_loop_move(Position *position, int64_t *nodes);

/* The first move of the quickest way into any loop, were the other snake to stand still. */
Move nearest_loop_move(Position *position, Rng *rng);

#endif
