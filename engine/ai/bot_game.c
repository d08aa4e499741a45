#include "ai/bot_game.h"

#include "base/control.h"

BotFailure bot_game_play(const BotGame *players, Game *game) {
    for (Player player = ORANGE; player < rules_players(game_rules(game)); player++) {
        Bot *bot = players->bots[player];
        if (bot->spec.type->forget) {
            bot->spec.type->forget(bot);
        }
    }
    while (!game_over(game) && game_ply(game) < players->last_ply) {
        const BotTurn turn = {game, players->rng, players->stop, game_task(game, true)};
        const BotChoice choice = bot_choose(players->bots[game->position.turn], &turn);
        if (stop_requested(players->stop)) {
            return BOT_INTERRUPTED;
        }
        if (choice.failure != BOT_OK) {
            return choice.failure;
        }
        MoveEffect effect;
        const bool played = players->play
                                ? players->play(players->context, game, choice.move, &effect)
                                : game_play(game, choice.move, &effect);
        if (!played) {
            return bot_failure_of(&effect);
        }
    }
    return BOT_OK;
}
