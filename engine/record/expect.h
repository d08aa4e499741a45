/* `expect` lines, which make a log a test of its variant. */
#ifndef RECORD_EXPECT_H
#define RECORD_EXPECT_H

#include "game/game.h"

/* `claim` is what follows the word "expect". False if it is untrue, or badly written. */
bool expect_holds(const Game *game, Slice claim, Problem *problem);

#endif
