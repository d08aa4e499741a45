#include "coach/losing_move.h"

#include "coach/outlook.h"

enum { NODES_A_PLY = 500000, MOST_PLIES = 20 };

static bool is_lost(Prover *prover, const Game *game, Player loser) {
    prover_begin(prover, &game->position, NODES_A_PLY, NULL);
    prover->history = game;
    return prover_forced_end(prover, min_int(provable_plies(game), MOST_PLIES)).loser == loser;
}

bool find_losing_move(Game *game, int *ply, Move *move) {
    const Player loser = game->result.loser;
    const bool on_the_board =
        !game_has_moves(game) && !move_is_declaration(game->plies[game_ply(game)].move);
    *ply = 0;
    if (loser == NOBODY || game_has_moves(game)) {
        return true;
    }
    Prover *prover = prover_new(NODES_A_PLY);
    bool lost = prover && (on_the_board || (game_undo(game) && is_lost(prover, game, loser)));
    while (lost && game_ply(game) > 0) {
        const Move last = game->plies[game_ply(game)].move;
        game_undo(game);
        if (game->position.turn == loser) {
            *ply = game_ply(game) + 1;
            *move = last;
            lost = is_lost(prover, game, loser);
        }
    }
    const bool ok = prover != NULL;
    prover_free(prover);
    return ok;
}
