#include "play/food.h"

static void run_from(Position *position, Space head) {
    const Board *board = &position->rules->board;
    Space farthest = position->orb;
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        const Space next = board->next[position->orb][direction];
        if (position_is_free(position, next) && board_distance_squared(board, next, head) >
                                                    board_distance_squared(board, farthest, head)) {
            farthest = next;
        }
    }
    position_move_orb(position, farthest);
}

/* If the board is full, returns NOWHERE without drawing a random number. */
static Space random_free_space(const Position *position, Rng *rng) {
    Space free_spaces[MAX_SPACES + 1];
    unsigned count = 0;
    for (Space space = 0; space < position->rules->board.spaces; space++) {
        free_spaces[count] = space;
        count += position_is_free(position, space);
    }
    return count > 0 ? free_spaces[rng_next(rng) % count] : NOWHERE;
}

void food_place(Position *position, Player mover, Rng *rng, FoodUndo *food_undo) {
    const Settings *settings = &position->rules->settings;
    food_undo->rng = *rng;
    food_undo->orb = position->orb;
    food_undo->count = 0;
    if (position_placing(position)) {
        return;
    }
    if (position->orb != NOWHERE) {
        run_from(position, position_head(position, mover));
    }
    while (position->pellets < settings->food.count) {
        const Space space = random_free_space(position, rng);
        if (space == NOWHERE) {
            break;
        }
        position_toggle_pellet(position, space);
        food_undo->pellets[food_undo->count++] = space;
    }
    if (settings->food.runaway > 0 && position->orb == NOWHERE) {
        position_move_orb(position, random_free_space(position, rng));
    }
}

void food_undo_placing(Position *position, Rng *rng, const FoodUndo *food_undo) {
    for (int i = 0; i < food_undo->count; i++) {
        position_toggle_pellet(position, food_undo->pellets[i]);
    }
    position_move_orb(position, food_undo->orb);
    *rng = food_undo->rng;
}
