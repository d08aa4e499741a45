/* Runs another program as a bot. The command must be one that was typed, never a file's text. */
#ifndef BOTS_OUTSIDE_BOT_H
#define BOTS_OUTSIDE_BOT_H

#include "ai/bot.h"

enum { USUAL_MOVE_MILLISECONDS = 10000 };

/* Reads "exec:COMMAND" or a built-in bot's name. The spec borrows the text. */
bool typed_bot_parse(const char *text, int move_milliseconds, BotSpec *spec);

/* Stands for that bot in a report, and never plays. It borrows the name. */
BotSpec outside_bot_stand_in(const char *name);

#endif
