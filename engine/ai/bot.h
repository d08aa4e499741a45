/* What every computer player has in common. Budgets are counts, so a seed gives the same game
 * anywhere. */
#ifndef AI_BOT_H
#define AI_BOT_H

#include "base/control.h"
#include "game/game.h"

enum { MAX_BUDGET = 500000000 };

typedef enum { BOT_OK, BOT_OUT_OF_MEMORY, BOT_GAME_OVER, BOT_ILLEGAL_MOVE } BotFailure;

typedef enum {
    TASK_MOVE,
    TASK_PROPOSE, /* under the pie rule, to place either snake so that the opening is even */
    TASK_CHOOSE_COLOUR,
} BotTask;

typedef struct {
    const Game *game;
    Rng *rng;
    const atomic_bool *stop; /* if raised, the best move so far will do; may be NULL */
    BotTask task;
} BotTurn;

typedef struct {
    Move move;
    BotFailure failure;
    Player colour; /* if that was the task */
} BotChoice;

typedef struct BotType BotType;

typedef struct {
    const BotType *type;
    int budget;   /* nodes or playouts for each move; 0 for the type's own */
    bool no_dash; /* for those that search */
} BotSpec;

/* {0} is a closed one. */
typedef struct {
    BotSpec spec;
    void *state;
} Bot;

struct BotType {
    const char *name;
    bool takes_budget;   /* as in "search:2000" */
    bool chooses_colour; /* or else a coin does */
    bool instant;        /* a move costs less than handing a game to a thread */

    /* All but `choose` may be NULL. A choice never depends on an earlier one. */
    int (*usual_budget)(const Rules *rules);
    BotFailure (*open)(Bot *bot, const Rules *rules);
    BotChoice (*choose)(Bot *bot, const BotTurn *turn);
    void (*close)(Bot *bot); /* also after `open` has failed */
};

typedef struct {
    char text[40];
} BotName;

/* With its budget filled in. */
BotSpec bot_spec_for(BotSpec spec, const Rules *rules);

/* "medium", "search:2000". */
BotName bot_name(BotSpec spec);

const char *bot_failure_text(BotFailure failure);

/* A bot that fails to open is closed. Closing twice does no harm. */
BotFailure bot_open(Bot *bot, BotSpec spec, const Rules *rules);
void bot_close(Bot *bot);

static inline bool bot_is_open(const Bot *bot) {
    return bot->spec.type != NULL;
}

BotChoice bot_choose(Bot *bot, const BotTurn *turn);

/* Whose fault it is that a bot's move was refused. */
static inline BotFailure bot_failure_of(const MoveEffect *refused) {
    return refused->refusal == REFUSAL_NO_MEMORY ? BOT_OUT_OF_MEMORY : BOT_ILLEGAL_MOVE;
}

/* A game between bots is given up after this many moves each, if its rules have not ended it. */
static inline bool bots_should_give_up(const Game *game) {
    return game_moves_made(game) >= MAX_TURN_LIMIT * game_rules(game)->settings.setup.players;
}

#endif
