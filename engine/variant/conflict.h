/* Finds settings that contradict each other. */
#ifndef VARIANT_CONFLICT_H
#define VARIANT_CONFLICT_H

#include "variant/settings.h"

enum { MAX_CONFLICTS = 16, CONFLICT_SIZE = 256 };

/* A conflict says why settings make no game, and which of them are to blame. */
typedef struct {
    Key key;
    Key other;        /* KEY_NONE if one setting is wrong by itself */
    unsigned clauses; /* a bit for each that is in force where they conflict */
    char message[CONFLICT_SIZE];
} Conflict;

typedef struct {
    Conflict items[MAX_CONFLICTS];
    int count;
    unsigned clauses; /* conflict_add copies this into each new conflict. */
} Conflicts;

PRINTF_LIKE(4)
void conflict_add(Conflicts *conflicts, Key key, Key other, const char *format, ...);

/* Adds the conflicts that depend on neither the board nor conditions. */
void conflicts_find(const Settings *settings, Conflicts *conflicts);

/* Checks settings that hold together. `starting` makes a first move under them, or is NOBODY. */
void conflicts_find_in_force(const Settings *settings, Player starting, Conflicts *conflicts);

/* Returns the snake's length before its first move. */
int settings_start_length(const Settings *settings, Player player);

#endif
