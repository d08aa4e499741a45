#include "game/perft.h"

#include "moves/movegen.h"
#include "moves/placing_list.h"
#include "play/turn.h"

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
    LegalMoves legal;
    legal_moves_find(&counter->position, &legal);
    return (uint64_t)legal_moves_count(&legal);
}

ALWAYS_INLINE uint64_t count_after(Counter *counter, Move safe, int depth) {
    Position *position = &counter->position;
    Undo undo;
    uint64_t count = 0;
    position_make(position, safe, &undo);
    if (rules_have_chance(position->rules)) {
        FoodUndo food_undo;
        food_place(position, undo.mover, &counter->food, &food_undo);
        count = count_from(counter, depth - 1);
        food_undo_placing(position, &counter->food, &food_undo);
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
        for (Move move = placings_next(&counter->position, &cursor); move != NO_MOVE;
             move = placings_next(&counter->position, &cursor)) {
            count += depth == 1 ? 1 : count_after(counter, move, depth);
        }
        return count;
    }
    LegalMoves legal;
    MoveList safe;
    legal_moves_find(&counter->position, &legal);
    moves_list_safe(&legal, &safe);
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
    MoveEffect effect;
    effect_of(&effect, &game->position, first);
    if (depth == 1 || effect.ending != ENDING_NONE) {
        return depth == 1;
    }
    return count_after(&(Counter){game->position, game->food}, first, depth);
}
