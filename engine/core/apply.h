/* Carries out a move that has been worked out, and takes it back. Serving food is separate. */
#ifndef CORE_APPLY_H
#define CORE_APPLY_H

#include "core/walk.h"

typedef struct {
    Snake before;
    Player mover;
    Space orb;
    uint16_t toggled_count;
    Space toggled[MAX_DASH_STEPS + MAX_DASH_COST]; /* pellets eaten, then pellets dropped */
    Footprint lapped[MAX_DASH_STEPS]; /* what each step overwrote, since the trail is a ring */
} Undo;

/* The walk must be a legal one from this position. The turn passes even if the game ends. */
void position_apply(Position *position, const Walk *walk, Undo *undo);

/* The same for a placing, or a move that is known to be safe. */
void position_make(Position *position, Move move, Undo *undo);

/* The same for a dash or a move of two steps that is known to be safe, and says what it did. */
void position_make_and_tell(Position *position, Move move, Walk *walk, Undo *undo);

void position_unmake(Position *position, const Undo *undo);

#endif
