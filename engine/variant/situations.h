/* Works out which settings are in force in each situation, so that play need only look that up. */
#ifndef VARIANT_SITUATIONS_H
#define VARIANT_SITUATIONS_H

#include "variant/conflict.h"
#include "variant/rules.h"

/* Call this after layout_resolve. Returns false if memory ran out. */
bool situations_build(Rules *rules, Conflicts *conflicts);
void situations_drop(Rules *rules);

/* Returns a bit for each player for whom the clause can be in force. */
unsigned clause_players(const Rules *rules, int index);

/* Returns why the clause is never in force, or NULL if it can be. */
const char *clause_idle_reason(const Rules *rules, int index);

/* Whether the two colours play by different rules, the board aside. */
bool rules_differ_by_side(const Rules *rules);

#endif
