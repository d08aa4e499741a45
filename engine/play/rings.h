/* Shrinks the board, ring by ring. */
#ifndef PLAY_RINGS_H
#define PLAY_RINGS_H

#include "play/position.h"

/* The board must be one that shrinks. */
static inline int plies_until_closing(const Position *position) {
    return position->closing_ply - position->ply;
}

static inline bool space_is_closed(const Position *position, Space space) {
    return position->rules->ring[space] <= position->closed_rings;
}

/* Reopening restores the ring's pellets, but the caller must put the orb back. */
void ring_close(Position *position);
void ring_reopen(Position *position);

#endif
