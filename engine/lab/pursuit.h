/* How hard the other snake presses the player to move, who is on the board. The prover is only a
 * place to work in. */
#ifndef LAB_PURSUIT_H
#define LAB_PURSUIT_H

#include "ai/prover.h"

/* Whether it takes away a move that would otherwise be safe. */
bool is_pressed(Prover *prover, const Game *game);

enum { ESCAPE_PLIES = 4, PLIES_OUTLIVED = 5 * PLAYERS };

/* Whether that legal move is the only one that does not lose within ESCAPE_PLIES. */
bool is_only_escape(Prover *prover, const Game *game, Move move);

#endif
