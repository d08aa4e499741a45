/* Settings that contradict each other. */
#ifndef VARIANT_CONFLICT_H
#define VARIANT_CONFLICT_H

#include "base/util.h"
#include "variant/settings.h"

enum { MAX_CONFLICTS = 16, CONFLICT_SIZE = 256 };

/* Why settings make no game, and which of them are to blame. */
typedef struct {
    Key key;
    Key other; /* KEY_NONE if one setting is wrong by itself */
    char message[CONFLICT_SIZE];
} Conflict;

typedef struct {
    Conflict items[MAX_CONFLICTS];
    int count;
} Conflicts;

PRINTF_LIKE(4)
void conflict_add(Conflicts *conflicts, Key key, Key other, const char *format, ...);

/* Adds the contradictions that need no board to see. */
void conflicts_find(const Settings *settings, Conflicts *conflicts);

#endif
