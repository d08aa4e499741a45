#include "ai/circler.h"

#include "ai/bot_moves.h"
#include "ai/safe_loop.h"

enum { PLIES_TO_SHELTER = 8, PLIES_OF_CAUTION = 4, EAGER_PLIES = 16, LATER_SHARE = 20 };

/*
 * A full search on every move would be most of a playtest's time where there is no shelter, so it
 * is made only now and then. Following up a shelter that was found takes far fewer nodes.
 */
static int shelter_nodes(const Game *game) {
    const bool eager = game_ply(game) < EAGER_PLIES || game_ply(game) % (2 * EAGER_PLIES) < PLAYERS;
    if (eager && game_rules(game)->settings.end.hunger == 0) {
        return CIRCLER_NODES;
    }
    return CIRCLER_NODES / LATER_SHARE;
}

/* Finds the quickest way into a safe loop, whatever the other snake does. */
static Move force_shelter(Prover *prover, const MoveList *moves) {
    const Player player = prover->position.turn;
    const int plies_a_turn = prover->position.rules->settings.setup.players;
    for (int plies = plies_a_turn; plies <= PLIES_TO_SHELTER && !prover->gave_up;
         plies += plies_a_turn) {
        for (int i = 0; i < moves->count; i++) {
            if (prover_shows_after(prover, moves->at[i], (Claim){player, GOAL_HOLD, plies})) {
                return moves->at[i];
            }
        }
    }
    return NO_MOVE;
}

static Move first_not_seen_to_lose(Prover *prover, const MoveList *moves) {
    const Player player = prover->position.turn;
    for (int plies = PLIES_OF_CAUTION; plies > 0; plies--) {
        for (int i = 0; i < moves->count; i++) {
            if (!prover_shows_after(prover, moves->at[i], (Claim){player, GOAL_LOSE, plies})) {
                return moves->at[i];
            }
        }
    }
    return moves->at[0];
}

Move circler_choose(Prover *prover, const Game *game, Rng *rng, const atomic_bool *stop) {
    LegalMoves legal;
    bot_moves_find(&game->position, SAMPLED_PLACINGS, rng, &legal);
    if (legal_moves_are_forced(&legal)) {
        return forced_choice(&game->position, &legal, rng);
    }
    MoveList moves;
    moves_list_safe(&legal, &moves);
    shuffle_moves(&moves, rng);
    if (position_placing(&game->position)) {
        return moves.at[0];
    }
    if (game_rules(game)->traits.safe_loops) {
        prover_begin(prover, &game->position, shelter_nodes(game), stop);
        Move move = safe_loop_move(&prover->position, &prover->nodes);
        if (move == NO_MOVE) {
            move = force_shelter(prover, &moves);
        }
        if (move != NO_MOVE) {
            return move;
        }
    }
    prover_begin(prover, &game->position, CIRCLER_NODES, stop);
    promote_move(&moves, nearest_loop_move(&prover->position, rng));
    return first_not_seen_to_lose(prover, &moves);
}
