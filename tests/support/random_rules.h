/* Variants that nobody planned for. */
#ifndef SUPPORT_RANDOM_RULES_H
#define SUPPORT_RANDOM_RULES_H

#include "base/rng.h"
#include "variant/rules.h"

/* Sound rules with every setting drawn at random, on a board of up to `largest` a side. */
Rules *random_rules(Rng *rng, int largest);

#endif
