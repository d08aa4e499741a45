/*
 * Judges anything that the player to move may try: placing, sliding, resigning or agreeing a draw.
 */
#ifndef PLAY_TURN_H
#define PLAY_TURN_H

#include "play/effect.h"

/* Works out what the move would do. Returns false if it is refused. */
bool effect_of(MoveEffect *effect, const Position *position, Move move);

#endif
