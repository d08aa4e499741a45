#include "core/routes.h"

#include "core/step.h"

static int shared_directions(Move a, Move b) {
    int count = 0;
    while (move_kind(a) == move_kind(b) && count < min_int(move_count(a), move_count(b)) &&
           move_direction(a, count) == move_direction(b, count)) {
        count++;
    }
    return count;
}

static void add_route(Routes *routes, const Walk *walk, const Board *board, bool complete) {
    const Move before = routes->count > 0 ? routes->at[routes->count - 1].move : NO_MOVE;
    Route *route = &routes->at[routes->count++];
    *route = (Route){
        .move = walk->move,
        .steps = walk->steps,
        .shared = shared_directions(before, walk->move),
        .complete = complete,
        .crashes = walk->ending == ENDING_EDGE,
    };
    for (int step = 0; step <= walk->steps; step++) {
        route->path[step] = walk_space(walk, board, step);
    }
}

static void find_normal_routes(Routes *routes, const Position *bare, const Walk *so_far) {
    const Rules *rules = bare->rules;
    if (so_far->steps == rules->settings.move.steps) {
        add_route(routes, so_far, &rules->board, true);
        return;
    }
    const int before = routes->count;
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        Walk walk = *so_far;
        walk.move = move_then(walk.move, direction);
        if (walk_step(&walk, bare, direction)) {
            find_normal_routes(routes, bare, &walk);
        } else if (walk.ending != ENDING_NONE) {
            add_route(routes, &walk, &rules->board, false);
        }
    }
    /* A dead end still makes a legal move if the game ends on the way into it. */
    if (routes->count == before && so_far->steps > 0) {
        add_route(routes, so_far, &rules->board, false);
    }
}

static void find_dash_routes(Routes *routes, const Position *bare, const Walk *start) {
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        Walk walk = *start;
        walk.move = move_dash(direction);
        const bool complete = walk_dash_steps(&walk, bare);
        if (walk.steps > 0 || walk.ending != ENDING_NONE) {
            add_route(routes, &walk, &bare->rules->board, complete);
        }
    }
}

void routes_prepare(Position *bare, const Rules *rules) {
    position_clear(bare, rules);
    for (Space space = 0; space < rules->board.spaces; space++) {
        bare->cells[space] &= CELL_WALL;
    }
}

/* Two segments are enough to bar turning back, and too few to be in their own way. */
void routes_find(Position *bare, Space head, Direction back, Routes *routes) {
    const bool lone = back == NO_DIRECTION;
    const Space body[] = {head, lone ? head : bare->rules->board.next[head][back]};
    routes->count = 0;
    if (body[1] != NOWHERE) {
        Walk start;
        position_lay(bare, ORANGE, body, lone ? 1 : 2);
        walk_begin(&start, bare, move_of_kind(MOVE_STEPS));
        find_normal_routes(routes, bare, &start);
        find_dash_routes(routes, bare, &start);
    }
}
