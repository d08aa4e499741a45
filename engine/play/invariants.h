/* What holds of every position. A build with SLITHER_DEBUG checks it after each move. */
#ifndef PLAY_INVARIANTS_H
#define PLAY_INVARIANTS_H

#include "play/position.h"

#include <assert.h>

/* The first invariant that is broken, or NULL. */
const char *position_fault(const Position *position);

#ifdef SLITHER_DEBUG
#define ASSERT_SOUND(position) assert(position_fault(position) == NULL)
#else
#define ASSERT_SOUND(position) ((void)0)
#endif

#endif
