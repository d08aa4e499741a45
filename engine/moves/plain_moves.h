/* Defines the legal moves, by trying every way of writing one against the rules. */
#ifndef MOVES_PLAIN_MOVES_H
#define MOVES_PLAIN_MOVES_H

#include "moves/legal_moves.h"

void plain_moves_find(const Position *position, LegalMoves *legal);

#endif
