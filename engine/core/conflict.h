/* Finds what is wrong, or merely suspect, in settings taken together. */
#ifndef CORE_CONFLICT_H
#define CORE_CONFLICT_H

#include "core/rules.h"
#include "core/util.h"

PRINTF_LIKE(4)
void conflict_add(Conflicts *conflicts, Key key, Key other, const char *format, ...);

/* Adds the contradictions that need no board to see. */
void conflicts_find(const Settings *settings, Conflicts *conflicts);

/* Why the key has no effect under these settings, or NULL if it has one. */
const char *key_idle_reason(const Settings *settings, Key key);

/* The first setting that makes the board differ for the two players, or KEY_NONE. */
Key rules_lopsided_by(const Rules *rules);

#endif
