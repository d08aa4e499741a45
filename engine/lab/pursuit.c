#include "lab/pursuit.h"

#include "moves/movegen.h"

enum { MOST_NODES = 100000 };

bool is_pressed(Prover *prover, const Game *game) {
    Position *alone = &prover->position;
    position_copy(alone, &game->position);
    Snake *other = &alone->snakes[opponent(alone->turn)];
    *other = (Snake){.newest = other->newest, .back = NO_DIRECTION, .head = NOWHERE};
    LegalMoves legal;
    legal_moves_find(alone, &legal);
    return game->legal.winning.count == 0 && legal_moves_sound(&legal) > game->legal.safe.count;
}

bool is_only_escape(Prover *prover, const Game *game, Move move) {
    const Claim lost = {game->position.turn, GOAL_LOSE,
                        min_int(ESCAPE_PLIES, referee_plies_left(&game->position))};
    MoveList moves;
    moves_list_safe(&game->legal, &moves);
    prover_begin(prover, &game->position, MOST_NODES, NULL);
    bool only = game->legal.winning.count == 0;
    for (int i = 0; only && i < moves.count; i++) {
        only = moves.at[i] == move || prover_shows_after(prover, moves.at[i], lost);
    }
    return only && !prover_shows_after(prover, move, lost) && !prover->gave_up;
}
