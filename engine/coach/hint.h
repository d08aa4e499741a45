/* Suggests a move, and says why it is worth playing. */
#ifndef COACH_HINT_H
#define COACH_HINT_H

#include "ai/bot.h"
#include "words/names.h"

/* Returns the bot's choice. The reason states as certain only what is proven. */
BotChoice hint_give(Buffer *reason, BotSpec spec, const BotTurn *turn, const Names *names);

#endif
