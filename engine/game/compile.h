/* Turns settings into rules to play by. */
#ifndef GAME_COMPILE_H
#define GAME_COMPILE_H

#include "variant/conflict.h"
#include "variant/rules.h"

/* Without route tables. NULL on failure: with no conflict listed, memory ran out. */
Rules *rules_compile(const Settings *settings, Conflicts *conflicts);
/* With route tables, and nothing learned. NULL if memory ran out. */
Rules *rules_copy(const Rules *rules);

void rules_free(Rules *rules);

#endif
