/* Turns settings into rules to play by. */
#ifndef GAME_COMPILE_H
#define GAME_COMPILE_H

#include "variant/conflict.h"
#include "variant/rules.h"

/* Without route tables. NULL on failure: with no conflict listed, memory ran out. */
Rules *rules_compile(const Settings *settings, Conflicts *conflicts);
void rules_free(Rules *rules);

#endif
