/* The pie rule, for a bot that searches. */
#ifndef AI_PIE_H
#define AI_PIE_H

#include "ai/bot.h"
#include "ai/search.h"

/* Of a sample of placings, the one after which the search finds least between the colours. */
BotChoice pie_propose(Search *search, const BotTurn *turn, SearchLimits limits);

/* The colour that the search prefers. */
Player pie_choose(Search *search, const BotTurn *turn, SearchLimits limits);

#endif
