/* Carries out a move that has been worked out, and takes it back. Serving food is separate. */
#ifndef CORE_APPLY_H
#define CORE_APPLY_H

#include "core/walk.h"

enum { MAX_VACATED = MAX_DASH_STEPS + MAX_DASH_COST + 1 };

typedef struct {
    Snake before;
    Player mover;
    int vacated_count;
    int toggled_count;
    Space orb;
    Space vacated[MAX_VACATED];                    /* the tail's spaces, oldest first */
    Space toggled[MAX_DASH_STEPS + MAX_DASH_COST]; /* pellets eaten, then pellets dropped */
} Undo;

/* The walk must be a legal one from this position. The turn passes even if the game ends. */
void position_apply(Position *position, const Walk *walk, Undo *undo);

/* The same for a placing, or a move that is known to be safe. */
void position_make(Position *position, Move move, Undo *undo);

void position_unmake(Position *position, const Undo *undo);

#endif
