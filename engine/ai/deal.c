#include "ai/deal.h"

#include "moves/movegen.h"
#include "moves/placing_list.h"

enum { MOST_DEALS = 1000 };

/* Where no placing has that head, any will do. */
static Move draw_placing(const Position *position, Space head, Rng *rng) {
    Move dealt = placings_random(position, rng);
    if (head == NOWHERE) {
        return dealt;
    }
    int fitting = 0;
    int next = 0;
    for (Move placing = placings_next(position, &next); placing != NO_MOVE;
         placing = placings_next(position, &next)) {
        if (move_head(placing) == head && rng_below(rng, ++fitting) == 0) {
            dealt = placing;
        }
    }
    return dealt;
}

static bool both_can_begin(Game *game) {
    if (game_over(game) || legal_moves_sound(&game->legal) == 0) {
        return false;
    }
    if (rules_solo(game_rules(game))) {
        return true;
    }
    LegalMoves blues;
    position_give_turn(&game->position, BLUE);
    legal_moves_find(&game->position, &blues);
    position_give_turn(&game->position, ORANGE);
    return legal_moves_sound(&blues) > 0;
}

void deal_placings(Game *game, Opening opening, Rng *rng) {
    for (int deal = 1; position_placing(&game->position) && !game_over(game); deal++) {
        while (position_placing(&game->position) && !game_over(game)) {
            const Space head = opening.heads[game->position.turn];
            game_play(game, draw_placing(&game->position, head, rng), &(MoveEffect){0});
        }
        if (deal < MOST_DEALS && !both_can_begin(game)) {
            game_restart(game, game_rules(game), game->seed);
        }
    }
}
