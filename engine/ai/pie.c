#include "ai/pie.h"

#include "base/control.h"

#include <stdlib.h>

enum { PLACINGS_WEIGHED = 16, NODES_FOR_EACH = 4 }; /* A proposal costs four moves' thought. */

/* Returns the score for Orange, who is to move. */
static int opening_score(Search *search, const Game *game, SearchLimits limits, Rng *rng) {
    limits.move_only = false;
    return steady_score(search_run(search, game, limits, rng));
}

BotChoice pie_propose(Search *search, const BotTurn *turn, SearchLimits limits) {
    BotChoice choice = {.move = game_random_move(turn->game, turn->rng)};
    Game game;
    if (turn->game->position.turn == ORANGE) {
        return choice; /* The second snake can make up for any first one. */
    }
    if (!game_init_copy(&game, turn->game)) {
        return (BotChoice){.failure = BOT_OUT_OF_MEMORY};
    }
    limits.nodes /= NODES_FOR_EACH;
    int least = INT_MAX;
    for (int i = 0; i < PLACINGS_WEIGHED && !stop_requested(turn->stop); i++) {
        const Move placing = game_random_move(&game, turn->rng);
        game_play(&game, placing, &(MoveEffect){0});
        const int gap =
            game_over(&game) ? WIN_SCORE : abs(opening_score(search, &game, limits, turn->rng));
        game_undo(&game);
        if (gap < least) {
            least = gap;
            choice.move = placing;
        }
    }
    game_destroy(&game);
    return choice;
}

Player pie_choose(Search *search, const BotTurn *turn, SearchLimits limits) {
    return opening_score(search, turn->game, limits, turn->rng) > 0 ? ORANGE : BLUE;
}
