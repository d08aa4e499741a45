/* The circler is a bot that tests a variant for a safe circle, by playing for nothing else. */
#ifndef AI_CIRCLER_H
#define AI_CIRCLER_H

#include "ai/prover.h"

enum { CIRCLER_NODES = 60000 };

/* The game must not be over. */
Move circler_choose(Prover *prover, const Game *game, Rng *rng, const atomic_bool *stop);

#endif
