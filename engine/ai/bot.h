/* Defines what all bots share. Budgets are counts, not times, so a seed gives one game anywhere. */
#ifndef AI_BOT_H
#define AI_BOT_H

#include "ai/net.h"
#include "game/seats.h"

#include <stdatomic.h>

enum { MAX_BUDGET = 500000000, BOT_DETAIL_SIZE = 640 };

typedef enum {
    BOT_OK,
    BOT_OUT_OF_MEMORY,
    BOT_GAME_OVER,
    BOT_ILLEGAL_MOVE,
    BOT_CANNOT_START,
    BOT_NOT_TRAINED,
    BOT_INTERRUPTED, /* before it had any move to give */
    BOT_EXITED,      /* This and the rest forfeit a game. */
    BOT_TIMED_OUT,
    BOT_FLOODED,
    BOT_NONSENSE,
    BOT_FAILURES,
} BotFailure;

typedef struct {
    const Game *game;
    Rng *rng;
    const atomic_bool *stop; /* Once it is raised, the best move so far will do. It may be NULL. */
    Task task;
} BotTurn;

/* It fits a word, and so is returned far faster than three members would be. */
typedef struct {
    union {
        Move move;
        Player colour; /* if that was the task, and it does not resign */
    };
    BotFailure failure;
} BotChoice;

typedef struct BotType BotType;

typedef struct {
    const BotType *type;
    int budget;          /* nodes or playouts for each move; 0 for the type's own */
    bool no_dash;        /* for those that search */
    const char *command; /* of an outside bot; borrowed */
    int move_milliseconds;
    const struct Net *net; /* It is borrowed, and takes the place of any shipped net. */
} BotSpec;

/* A closed bot is {0}. */
typedef struct {
    BotSpec spec;
    void *state;
    char detail[BOT_DETAIL_SIZE]; /* of its last failure, if there is more to say; clean text */
} Bot;

struct BotType {
    const char *name;
    bool takes_budget;   /* as in "search:2000" */
    bool chooses_colour; /* Otherwise a coin is tossed. */
    bool trained;        /* It cannot play without a net. */
    bool instant;        /* A move costs less than handing a game to a thread. */

    /* All but `choose` may be NULL. */
    int (*usual_budget)(BotSpec spec, const Rules *rules);
    BotFailure (*open)(Bot *bot, const Rules *rules);
    BotChoice (*choose)(Bot *bot, const BotTurn *turn);
    void (*forget)(Bot *bot); /* After this, its choices do not depend on earlier games. */
    void (*finish)(Bot *bot, const Game *game); /* when a game of its is over */
    void (*close)(Bot *bot);                    /* also after `open` has failed */
};

typedef struct {
    char text[NAME_SIZE];
} BotName;

/* Returns the spec with its budget filled in. */
BotSpec bot_spec_for(BotSpec spec, const Rules *rules);

/* Returns "medium" or "search:2000", or without a type "a person". It never shows a command. */
BotName bot_name(BotSpec spec);
/* Returns the name as it was typed, with an outside bot's command, for the user's own files. */
BotName bot_name_in_full(BotSpec spec);

const char *bot_failure_text(BotFailure failure);

/* Returns a word such as "timeout", for a failure that forfeits. */
const char *bot_failure_word(BotFailure failure);

/* A bot that fails to open is closed. Closing twice does no harm. */
BotFailure bot_open(Bot *bot, BotSpec spec, const Rules *rules);
void bot_close(Bot *bot);

static inline bool bot_is_trained(BotSpec spec) {
    return spec.type && spec.type->trained;
}

static inline bool bot_is_open(const Bot *bot) {
    return bot->spec.type != NULL;
}

BotChoice bot_choose(Bot *bot, const BotTurn *turn);

static inline void bot_finish(Bot *bot, const Game *game) {
    if (bot_is_open(bot) && bot->spec.type->finish) {
        bot->spec.type->finish(bot, game);
    }
}

static inline bool bot_failure_forfeits(BotFailure failure) {
    return failure >= BOT_EXITED;
}

/* Returns the failure to report when a bot's move was refused. */
static inline BotFailure bot_failure_of(const MoveEffect *refused) {
    return refused->refusal == REFUSAL_NO_MEMORY ? BOT_OUT_OF_MEMORY : BOT_ILLEGAL_MOVE;
}

/* A game between bots is given up there, if its rules have not ended it. */
static inline int bots_last_ply(const Rules *rules) {
    return rules_placings(rules) + MAX_TURN_LIMIT * rules->settings.setup.players;
}

static inline bool bots_should_give_up(const Game *game) {
    return game_ply(game) >= bots_last_ply(game_rules(game));
}

#endif
