/* What shortcuts outside the rules may assume of a variant, where every setting allows it. */
#ifndef VARIANT_TRAITS_H
#define VARIANT_TRAITS_H

#include "variant/settings.h"

typedef struct {
    bool route_tables; /* moves/route_judge.c gives the same moves as running the step */
    bool safe_loops;   /* a snake that never steps off its own body cannot be made to lose */
    bool side_effects; /* a move can change more than its own snake and the food */
    bool reads_ply; /* a rule always asks how many moves were made, so that no position repeats */
    bool chance;    /* food falls at random */
} Traits;

Traits traits_of(const Settings *settings);

/* Returns why the key has no effect, given the other settings, or NULL if it has one. */
const char *key_idle_reason(const Settings *settings, Key key);

#endif
