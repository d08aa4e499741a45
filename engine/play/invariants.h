/* Checks what must hold of every position. A build with SLITHER_DEBUG does so after each move. */
#ifndef PLAY_INVARIANTS_H
#define PLAY_INVARIANTS_H

#include "play/position.h"

#include <assert.h>

/* Describes the first invariant that is broken, or returns NULL. */
const char *position_fault(const Position *position);

#ifdef SLITHER_DEBUG
#define ASSERT_SOUND(position) assert(position_fault(position) == NULL)
#else
#define ASSERT_SOUND(position) ((void)0)
#endif

#endif
