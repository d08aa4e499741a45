#include "core/perft.h"

#include "core/moves.h"
#include "core/placing.h"

typedef struct {
    Position position;
    Rng food;
} Counter;

static uint64_t count_sequences(Counter *counter, int depth);

/* The last ply is counted in bulk. */
ALWAYS_INLINE uint64_t count_from(Counter *counter, int depth) {
    if (depth > 1 || position_placing(&counter->position)) {
        return count_sequences(counter, depth);
    }
    Choices choices;
    choices_find(&counter->position, &choices);
    return (uint64_t)choices_count(&choices);
}

ALWAYS_INLINE uint64_t count_after(Counter *counter, Move safe, int depth) {
    Position *position = &counter->position;
    Undo undo;
    uint64_t count = 0;
    position_make(position, safe, &undo);
    if (rules_have_chance(position->rules)) {
        Serving serving;
        food_serve(position, undo.mover, &counter->food, &serving);
        count = count_from(counter, depth - 1);
        food_take_back(position, &counter->food, &serving);
    } else {
        count = count_from(counter, depth - 1);
    }
    position_unmake(position, &undo);
    return count;
}

static uint64_t count_sequences(Counter *counter, int depth) {
    uint64_t count = 0;
    if (position_placing(&counter->position)) {
        int cursor = 0;
        for (Move move; (move = placings_next(&counter->position, &cursor)) != NO_MOVE;) {
            count += depth == 1 ? 1 : count_after(counter, move, depth);
        }
        return count;
    }
    Choices choices;
    MoveList safe;
    choices_find(&counter->position, &choices);
    moves_list_safe(&choices, &safe);
    for (int i = 0; i < safe.count; i++) {
        count += count_after(counter, safe.at[i], depth);
    }
    return count;
}

uint64_t perft(const Game *game, int depth) {
    if (depth == 0 || !game_has_moves(game)) {
        return depth == 0;
    }
    return count_from(&(Counter){game->position, game->food}, depth);
}

uint64_t perft_after(const Game *game, Move first, int depth) {
    Walk walk;
    walk_move(&walk, &game->position, first);
    if (depth == 1 || walk.ending != ENDING_NONE) {
        return depth == 1;
    }
    return count_after(&(Counter){game->position, game->food}, first, depth);
}
