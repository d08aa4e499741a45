/*
 * Runs Monte Carlo tree search (UCT). It knows only how games end, so it is a check on evaluate.h.
 */
#ifndef AI_MCTS_H
#define AI_MCTS_H

#include "game/game.h"

#include <stdatomic.h>

typedef struct Mcts Mcts;

/* Returns NULL if memory ran out. */
Mcts *mcts_new(int64_t playouts);
void mcts_free(Mcts *mcts);

/* The game must not be over. */
Move mcts_choose(Mcts *mcts, const Game *game, Rng *rng, const atomic_bool *stop);

#endif
