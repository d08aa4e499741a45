/* Finds the legal moves from the route tables: a cache of plain_moves.h, for settings that allow
 * it. */
#ifndef MOVES_ROUTE_JUDGE_H
#define MOVES_ROUTE_JUDGE_H

#include "moves/legal_moves.h"

/* The rules must have their tables. */
void route_judge(const Position *position, LegalMoves *legal);

#endif
