#include "play/position.h"

#include <stddef.h>
#include <string.h>

static void set_up_nowhere(Position *position) {
    position->cells[NOWHERE] = CELL_WALL;
    position->visited[NOWHERE][ORANGE] = position->visited[NOWHERE][BLUE] = 0;
}

void position_clear(Position *position, const Rules *rules) {
    position->rules = rules;
    position->in_force = rules->in_force;
    position->turn = ORANGE;
    position->ply = 0;
    position->orb = NOWHERE;
    position->pellets = position->closed_rings = 0;
    const int period = rules_shrink_plies(rules);
    position->closing_ply = period > 0 ? rules_placings(rules) + period : -1;
    position->pellet_hash = 0;
    memcpy(position->cells, rules->empty_cells, rules->board.spaces * sizeof(Cell));
    memset(position->visited, 0, rules->board.spaces * sizeof position->visited[0]);
    set_up_nowhere(position);
    for (Player player = ORANGE; player < NOBODY; player++) {
        position->snakes[player] = (Snake){.back = NO_DIRECTION, .head = NOWHERE};
        position->trails[player][0] = (TrailEntry){0};
    }
}

void position_copy(Position *to, const Position *from) {
    const size_t spaces = from->rules->board.spaces;
    memcpy(to, from, offsetof(Position, cells) + spaces * sizeof(Cell));
    memcpy(to->visited, from->visited, spaces * sizeof from->visited[0]);
    set_up_nowhere(to);
    for (Player player = ORANGE; player < NOBODY; player++) {
        const Snake *snake = &from->snakes[player];
        for (int i = 0; i <= snake->span; i++) { /* The hash needs one from behind the tail. */
            const int index = trail_index(snake_stamp_behind(snake, i));
            to->trails[player][index] = from->trails[player][index];
        }
    }
}

void position_lay(Position *position, Player player, const Space *spaces, int length) {
    Snake *snake = &position->snakes[player];
    for (int i = length - 1; i >= 0; i--) {
        snake->head = spaces[i];
        trail_extend(position, player, ++snake->newest, spaces[i], &(TrailEntry){0});
    }
    snake->span = snake->length = length;
    snake->back =
        length > 1 ? board_direction(&position->rules->board, spaces[0], spaces[1]) : NO_DIRECTION;
}

void position_toggle_pellet(Position *position, Space space) {
    position->pellets += position->cells[space] & CELL_PELLET ? -1 : 1;
    position->cells[space] ^= CELL_PELLET;
    position->pellet_hash ^= scramble(position->rules->space_hash[space]);
}

void position_move_orb(Position *position, Space to) {
    position->cells[position->orb] &= (Cell)~CELL_ORB;
    position->orb = to;
    if (to != NOWHERE) {
        position->cells[to] |= CELL_ORB;
    }
}

static bool snakes_equal(const Position *a, const Position *b, Player player) {
    const Snake *one = &a->snakes[player];
    const Snake *other = &b->snakes[player];
    bool equal = one->length == other->length && one->spent == other->spent &&
                 one->counters == other->counters;
    for (int i = 0; equal && i < one->length; i++) {
        equal = position_segment(a, player, i) == position_segment(b, player, i);
    }
    return equal;
}

bool position_equal(const Position *a, const Position *b) {
    return a->turn == b->turn && position_counted_plies(a) == position_counted_plies(b) &&
           snakes_equal(a, b, ORANGE) && snakes_equal(a, b, BLUE) &&
           memcmp(a->cells, b->cells, a->rules->board.spaces * sizeof(Cell)) == 0;
}
