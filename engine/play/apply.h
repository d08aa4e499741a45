/* Carries out a move that has been worked out, and takes it back. Placing food is separate. */
#ifndef PLAY_APPLY_H
#define PLAY_APPLY_H

#include "play/effect.h"

typedef struct {
    Snake before;
    Player mover;
    Space orb;
    uint16_t toggled_count;
    Space toggled[MAX_DASH_STEPS + MAX_DASH_COST]; /* pellets eaten, then pellets dropped */
    TrailEntry overwritten[MAX_DASH_STEPS];        /* by each step, since the trail is a ring */
    Snake other; /* this and the next are kept only under Traits.side_effects */
    const InForce *in_force;
} Undo;

/* The effect must be that of a legal move from this position. The turn passes even if the game
 * ends. */
void position_apply(Position *position, const MoveEffect *effect, Undo *undo);

/* The same for a placing, or a move that is known to be safe. */
void position_make(Position *position, Move move, Undo *undo);

/* The same for a normal move or a dash that is known to be safe, and says what it did. */
void position_make_and_tell(Position *position, Move move, MoveEffect *effect, Undo *undo);

void position_unmake(Position *position, const Undo *undo);

#endif
