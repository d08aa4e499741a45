/* A move, and in words why it is worth playing. */
#ifndef LAB_HINT_H
#define LAB_HINT_H

#include "ai/bot.h"
#include "text/buffer.h"

/*
 * The bot's move in a game that is not over, or NO_MOVE if memory ran out. The reason says as
 * certain only what is proven.
 */
Move hint_give(Buffer *reason, const Game *game, BotSpec spec, Rng *rng, const atomic_bool *stop);

/* How far a proof about this game may look: not past its turn limit, nor into random food. */
int provable_plies(const Game *game);

#endif
