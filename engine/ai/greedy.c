#include "ai/greedy.h"

#include "ai/bot_moves.h"

Move greedy_choose(Evaluator *evaluator, const Game *game, Rng *rng) {
    const Player player = game->position.turn;
    LegalMoves legal;
    bot_moves_find(&game->position, SAMPLED_PLACINGS, rng, &legal);
    if (legal_moves_are_forced(&legal)) {
        return forced_choice(&game->position, &legal, rng);
    }
    MoveList moves;
    moves_list_safe(&legal, &moves);
    shuffle_moves(&moves, rng);
    evaluator_note_food(evaluator, &game->position);
    Position position;
    position_copy(&position, &game->position);
    Move best = NO_MOVE;
    int best_score = INT_MIN;
    for (int i = 0; i < moves.count; i++) {
        Undo undo;
        position_make(&position, moves.at[i], &undo);
        const int score = position.snakes[player].length * FAR_AWAY -
                          steps_to_growth(evaluator, &position, player);
        position_unmake(&position, &undo);
        if (score > best_score) {
            best_score = score;
            best = moves.at[i];
        }
    }
    return best;
}
