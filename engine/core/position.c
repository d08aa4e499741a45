#include "core/position.h"

#include <stddef.h>
#include <string.h>

void position_clear(Position *position, const Rules *rules) {
    position->rules = rules;
    position->turn = ORANGE;
    position->orb = NOWHERE;
    position->pellets = 0;
    position->pellet_key = 0;
    for (Player player = ORANGE; player < NOBODY; player++) {
        position->snakes[player] = (Snake){.back = NO_DIRECTION, .head = NOWHERE};
    }
    memcpy(position->cells, rules->empty_cells, rules->board.spaces * sizeof(Cell));
    position->cells[NOWHERE] = CELL_WALL;
    position->cells[BLANK] = 0;
}

void position_copy(Position *to, const Position *from) {
    memcpy(to, from, offsetof(Position, cells) + from->rules->board.spaces * sizeof(Cell));
    to->cells[NOWHERE] = from->cells[NOWHERE];
    to->cells[BLANK] = 0;
    for (Player player = ORANGE; player < NOBODY; player++) {
        const Snake *snake = &from->snakes[player];
        for (int i = 0; i < snake->span; i++) {
            const int at = trail_index(snake->newest - i);
            to->trails[player][at] = from->trails[player][at];
        }
    }
}

void position_lay(Position *position, Player player, const Space *spaces, int length) {
    Snake *snake = &position->snakes[player];
    for (int i = length - 1; i >= 0; i--) {
        position_push_head(position, player, snake, spaces[i], rules_touch_beside(position->rules));
    }
    snake->length = length;
    snake->back =
        length > 1 ? board_direction(&position->rules->board, spaces[0], spaces[1]) : NO_DIRECTION;
}

void position_toggle_pellet(Position *position, Space space) {
    position->pellets += position->cells[space] & CELL_PELLET ? -1 : 1;
    position->cells[space] ^= CELL_PELLET;
    position->pellet_key ^= scramble(position->rules->space_key[space]);
}

void position_move_orb(Position *position, Space to) {
    position->cells[position->orb] &= ~CELL_ORB;
    position->orb = to;
    if (to != NOWHERE) {
        position->cells[to] |= CELL_ORB;
    }
}

static bool snakes_equal(const Position *a, const Position *b, Player player) {
    const Snake *one = &a->snakes[player];
    const Snake *other = &b->snakes[player];
    bool equal =
        one->length == other->length && one->hunger == other->hunger && one->spent == other->spent;
    for (int i = 0; equal && i < one->length; i++) {
        equal = position_segment(a, player, i) == position_segment(b, player, i);
    }
    return equal;
}

bool position_equal(const Position *a, const Position *b) {
    return a->turn == b->turn && snakes_equal(a, b, ORANGE) && snakes_equal(a, b, BLUE) &&
           memcmp(a->cells, b->cells, a->rules->board.spaces * sizeof(Cell)) == 0;
}
