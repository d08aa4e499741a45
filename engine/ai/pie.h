/* Plays the pie rule for a bot that searches. */
#ifndef AI_PIE_H
#define AI_PIE_H

#include "ai/bot.h"
#include "ai/search.h"

/* Picks the most even opening from a sample of placings. */
BotChoice pie_propose(Search *search, const BotTurn *turn, SearchLimits limits);

Player pie_choose(Search *search, const BotTurn *turn, SearchLimits limits);

#endif
