/* Has bots play one game. */
#ifndef AI_BOT_GAME_H
#define AI_BOT_GAME_H

#include "ai/bot.h"

typedef struct {
    Bot *bots[PLAYERS]; /* They are by colour, and one bot may play both. */
    Rng *rng;
    int last_ply; /* The game is left unfinished there. */
    const atomic_bool *stop;
    /* If this is given, it is called in place of game_play. */
    bool (*play)(void *context, Game *game, Move move, MoveEffect *effect);
    void *context;
} BotGame;

/*
 * Plays on from the game's present position. If a bot fails, the game stands as it was, with that
 * bot to move. A game that is stopped gives BOT_INTERRUPTED.
 */
BotFailure bot_game_play(const BotGame *players, Game *game);

#endif
