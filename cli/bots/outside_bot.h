/* A bot that is another program. Only what a person typed may come here: never text from a file. */
#ifndef BOTS_OUTSIDE_BOT_H
#define BOTS_OUTSIDE_BOT_H

#include "ai/bot.h"

enum { USUAL_MOVE_MILLISECONDS = 10000 };

/* "exec:COMMAND", which the spec borrows; or any built-in bot. */
bool typed_bot_parse(const char *text, int move_milliseconds, BotSpec *spec);

/* Stands for that bot in a report, and never plays. It borrows the name. */
BotSpec outside_bot_stand_in(const char *name);

#endif
