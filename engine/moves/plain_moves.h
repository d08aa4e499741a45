/* The definition of the legal moves: every way of writing one that the rules do not refuse. */
#ifndef MOVES_PLAIN_MOVES_H
#define MOVES_PLAIN_MOVES_H

#include "moves/legal_moves.h"

void plain_moves_find(const Position *position, LegalMoves *legal);

#endif
