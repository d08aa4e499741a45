/* Checks `expect` lines, which make a log a test of its variant. */
#ifndef RECORD_EXPECT_H
#define RECORD_EXPECT_H

#include "game/game.h"

/* `claim` is what follows the word "expect". A badly written claim does not hold. */
bool expect_holds(const Game *game, Slice claim, Problem *problem);

#endif
