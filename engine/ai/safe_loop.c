#include "ai/safe_loop.h"

#include "ai/bot_moves.h"
#include "play/apply.h"
#include "play/turn.h"

enum { LONGEST = 24, SAFE_LOOP_NODES = 100, NEAREST_LOOP_NODES = 6000 };

typedef struct {
    Position *position;
    bool covered; /* The snake may step only onto spaces that it holds before the move. */
    int nodes_left;
    Rng *rng;
    uint64_t states[LONGEST + 1];
} Finder;

static bool stays_on_body(const Position *position, Move move) {
    MoveEffect effect;
    bool stays = effect_of(&effect, position, move);
    for (int step = 0; stays && step < effect.steps; step++) {
        stays = position_covers(position, effect.mover,
                                effect_path(&effect, &position->rules->board, step + 1));
    }
    return stays;
}

/* The pellets count, since a lap that lives on dropped ones may not leave enough for the next. */
static uint64_t state_of_mover(const Position *position) {
    return position_snake_hash(position, position->turn) + position->pellet_hash;
}

static bool has_come_round(const Finder *finder, int made) {
    bool seen = false;
    for (int earlier = 0; earlier < made; earlier++) {
        seen |= finder->states[earlier] == finder->states[made];
    }
    return seen;
}

static Move find_loop(Finder *finder, int made, int most) {
    Position *position = finder->position;
    const Player player = position->turn;
    LegalMoves legal;
    MoveList moves;
    legal_moves_find(position, &legal);
    moves_list_safe(&legal, &moves);
    finder->nodes_left -= extra_work(&legal);
    if (finder->rng && made == 0) {
        shuffle_moves(&moves, finder->rng);
    }
    for (int i = 0; i < moves.count && finder->nodes_left > 0; i++) {
        const Move move = moves.at[i];
        if (finder->covered && !stays_on_body(position, move)) {
            continue;
        }
        finder->nodes_left--;
        Undo undo;
        position_make(position, move, &undo);
        position_give_turn(position, player); /* The other snake stands still. */
        finder->states[made + 1] = state_of_mover(position);
        const bool found = has_come_round(finder, made + 1) ||
                           (made + 1 < most && find_loop(finder, made + 1, most) != NO_MOVE);
        position_unmake(position, &undo);
        if (found) {
            return move;
        }
    }
    return NO_MOVE;
}

static Move find_shortest_loop(Finder *finder) {
    Move move = NO_MOVE;
    finder->states[0] = state_of_mover(finder->position);
    for (int most = 1; move == NO_MOVE && most <= LONGEST && finder->nodes_left > 0; most++) {
        const int nodes_before = finder->nodes_left;
        move = find_loop(finder, 0, most);
        if (finder->nodes_left == nodes_before) {
            break; /* There is not even a first move. */
        }
    }
    return move;
}

Move safe_loop_move(Position *position, int64_t *nodes) {
    Finder finder = {position, !rules_solo(position->rules), SAFE_LOOP_NODES, .rng = NULL};
    const Move move = find_shortest_loop(&finder);
    *nodes += SAFE_LOOP_NODES - finder.nodes_left;
    return move;
}

Move nearest_loop_move(Position *position, Rng *rng) {
    return find_shortest_loop(&(Finder){position, false, NEAREST_LOOP_NODES, .rng = rng});
}
