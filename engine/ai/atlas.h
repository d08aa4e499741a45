/* Every position that can be reached from one, each with its exact value, where they are few. */
#ifndef AI_ATLAS_H
#define AI_ATLAS_H

#include "ai/candidates.h"

typedef struct Atlas Atlas;

typedef struct {
    Player winner; /* NOBODY if neither can force an end; Blue if a lone player must lose */
    int plies;
} Value;

/* NULL if there are more than `most` positions, or memory or time ran out. */
Atlas *atlas_build(const Position *root, int most, const atomic_bool *stop);
void atlas_free(Atlas *atlas);

/* False for a position that is not in it, such as one after a win on the spot was passed up. */
bool atlas_find(const Atlas *atlas, const Position *position, Value *value);

int atlas_size(const Atlas *atlas);

#endif
