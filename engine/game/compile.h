/* Turns settings into rules to play by. */
#ifndef GAME_COMPILE_H
#define GAME_COMPILE_H

#include "variant/conflict.h"
#include "variant/rules.h"

/* Builds no route tables. Returns NULL on failure; if no conflict is listed, memory ran out. */
Rules *rules_compile(const Settings *settings, Conflicts *conflicts);
/* The copy has route tables. Returns NULL if memory ran out. */
Rules *rules_copy(const Rules *rules);

void rules_free(Rules *rules);

static inline bool rules_have_tables(const Rules *rules) {
    return rules->in_force->routes[0] != NULL;
}

#endif
