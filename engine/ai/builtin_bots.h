/* Finds the program's own bots by kind or by name. */
#ifndef AI_BUILTIN_BOTS_H
#define AI_BUILTIN_BOTS_H

#include "ai/bot.h"

enum { BOT_LEVELS = 8 };

typedef enum {
    BOT_RANDOM,
    BOT_GREEDY,
    BOT_CIRCLER,
    BOT_SEARCH,
    BOT_MCTS,
    BOT_EASY,
    BOT_MEDIUM,
    BOT_HARD,
    BOT_LEVEL,
    BOT_CROWD,
    BOT_TRAINED,
    BOT_TRAINED_CROWD,
    BOT_KINDS
} BotKind;

/* These name the bot of each level, from the first. */
extern const char *const level_names[BOT_LEVELS];

/* The spec has the bot's usual budget, or 0 where that depends on the rules. */
BotSpec bot_spec(BotKind kind);

/* Reads a name such as "medium" or "search:2000". */
bool bot_spec_parse(const char *text, BotSpec *spec);

/* Returns the nodes that a level searches for each move. A level's budget is its number. */
int level_nodes(BotSpec spec, const Rules *rules);

/* Returns which level the bot of that name is, or 0 if it is none of them. */
int bot_level(const char *name);

#endif
