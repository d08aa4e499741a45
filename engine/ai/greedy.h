/* The greedy bot makes for growth, and looks no further than its own move. */
#ifndef AI_GREEDY_H
#define AI_GREEDY_H

#include "ai/evaluate.h"
#include "game/game.h"

/* The game must not be over. */
Move greedy_choose(Evaluator *evaluator, const Game *game, Rng *rng);

#endif
