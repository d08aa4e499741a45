/* Computer players. Budgets are counts, not time, so that a seed gives the same game anywhere. */
#ifndef AI_BOT_H
#define AI_BOT_H

#include "ai/search.h"

typedef enum {
    BOT_RANDOM,
    BOT_GREEDY,
    BOT_CIRCLER,
    BOT_SEARCH,
    BOT_MCTS,
    BOT_EASY,
    BOT_MEDIUM,
    BOT_HARD,
    BOT_KINDS,
} BotKind;

enum { MAX_BUDGET = 500000000 };

typedef struct {
    BotKind kind;
    int budget;   /* nodes or playouts for each move */
    bool no_dash; /* for those that search */
} BotSpec;

typedef struct {
    char text[40];
} BotName;

typedef struct Bot Bot;

extern const char *const bot_kind_names[BOT_KINDS + 1];

/* With the kind's usual budget. That of `search` is 0 until bot_spec_for has seen the rules. */
BotSpec bot_spec(BotKind kind);
BotSpec bot_spec_for(BotSpec spec, const Rules *rules);

/* "medium", "search:2000". */
bool bot_spec_parse(const char *text, BotSpec *spec);
BotName bot_name(BotSpec spec);

/* NULL if memory ran out. A bot keeps nothing from one move to the next but its memory. */
Bot *bot_new(BotSpec spec, const Rules *rules);
void bot_free(Bot *bot);

/* The game must not be over. If `stop` is raised, the best move so far. */
Move bot_choose(Bot *bot, const Game *game, Rng *rng, const atomic_bool *stop);

/* For tuning. NULL for a bot that has none. */
Evaluator *bot_evaluator(Bot *bot);

/* A game between bots is given up after this many moves each, if its rules have not ended it. */
static inline bool bots_should_give_up(const Game *game) {
    return game_moves_made(game) >= MAX_TURN_LIMIT * game_rules(game)->settings.setup.players;
}

#endif
