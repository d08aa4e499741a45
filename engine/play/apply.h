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
    TrailEntry overwritten[MAX_DASH_STEPS];        /* Each step reuses an entry of the ring. */
    Snake other; /* This and in_force are saved only under Traits.side_effects. */
    const InForce *in_force;
} Undo;

/* Carries out the effect of a legal move. The turn passes even if the game ends. */
void position_apply(Position *position, const MoveEffect *effect, Undo *undo);

/* Makes a placing, or a move that is known to be safe, without checking it. */
void position_make(Position *position, Move move, Undo *undo);

/* Makes a normal move or a dash that is known to be safe, and fills in its effect. */
void position_make_and_tell(Position *position, Move move, MoveEffect *effect, Undo *undo);

void position_unmake(Position *position, const Undo *undo);

#endif
