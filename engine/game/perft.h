/* Counts sequences of moves, to check the generator against other implementations. */
#ifndef GAME_PERFT_H
#define GAME_PERFT_H

#include "game/game.h"

enum { MAX_PERFT_DEPTH = 200 };

/* Counts the sequences of exactly `depth` legal moves, with repetition and the turn limit off. */
uint64_t perft(const Game *game, int depth);

/* Counts only those that begin with `first`, which must be legal. */
uint64_t perft_after(const Game *game, Move first, int depth);

#endif
