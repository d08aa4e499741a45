/* Counts sequences of moves, to hold the generator against other implementations. */
#ifndef GAME_PERFT_H
#define GAME_PERFT_H

#include "game/game.h"

enum { MAX_PERFT_DEPTH = 200 };

/* The sequences of exactly `depth` legal moves, with repetition and the turn limit off. */
uint64_t perft(const Game *game, int depth);

/* Those of them that begin with `first`, a legal move. */
uint64_t perft_after(const Game *game, Move first, int depth);

#endif
