/* Solves every position that follows from one, by retrograde analysis, where they are few. */
#ifndef AI_RETROGRADE_H
#define AI_RETROGRADE_H

#include "ai/proof.h"

#include <stdatomic.h>

typedef struct Retrograde Retrograde;

/* Returns NULL if there are more than `most` positions, or memory or time ran out. */
Retrograde *retrograde_build(const Position *root, int most, const atomic_bool *stop);
void retrograde_free(Retrograde *retrograde);

/* Returns false for an unknown position, such as one after a win on the spot was passed up. */
bool retrograde_find(const Retrograde *retrograde, const Position *position, ProvenResult *result);

int retrograde_size(const Retrograde *retrograde);

#endif
