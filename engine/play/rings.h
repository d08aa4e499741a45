/* A board that shrinks, ring by ring. */
#ifndef PLAY_RINGS_H
#define PLAY_RINGS_H

#include "play/position.h"

/* The moves still to be made before the next ring closes. The board must be one that shrinks. */
static inline int plies_until_closing(const Position *position) {
    return position->closing_ply - position->ply;
}

static inline bool space_is_closed(const Position *position, Space space) {
    return position->rules->ring[space] <= position->closed_rings;
}

/* The orb is left for the caller to put back. */
void ring_close(Position *position);
void ring_reopen(Position *position);

#endif
