#include "moves/routes.h"

#include "play/movement.h"
#include "play/rings.h"

static int shared_directions(Move a, Move b) {
    int count = 0;
    while (move_kind(a) == move_kind(b) && count < min_int(move_count(a), move_count(b)) &&
           move_direction(a, count) == move_direction(b, count)) {
        count++;
    }
    return count;
}

static void add_route(Routes *routes, const MoveEffect *effect, const Board *board, bool complete) {
    const Move before = routes->count > 0 ? routes->at[routes->count - 1].move : NO_MOVE;
    Route *route = &routes->at[routes->count++];
    *route = (Route){
        .move = effect->move,
        .steps = effect->steps,
        .shared = shared_directions(before, effect->move),
        .complete = complete,
        .crashes = effect->ending == ENDING_EDGE,
    };
    for (int step = 0; step <= effect->steps; step++) {
        route->path[step] = effect_path(effect, board, step);
    }
}

static void extend_routes(Routes *routes, const Position *bare, const MoveEffect *so_far) {
    const Board *board = &bare->rules->board;
    const Range steps = effect_gait(so_far)->steps;
    const int before = routes->count;
    if (so_far->steps > 0 && range_has(steps, so_far->steps)) {
        add_route(routes, so_far, board, true);
    }
    for (Direction direction = 0; direction < DIRECTIONS && so_far->steps < steps.high;
         direction++) {
        MoveEffect effect = *so_far;
        effect.move = move_then(effect.move, direction);
        effect.snake.spent = 0; /* Only the real position knows what is spent. */
        if (effect_step(&effect, bare, direction, CHECKED)) {
            extend_routes(routes, bare, &effect);
        } else if (effect.ending != ENDING_NONE) {
            add_route(routes, &effect, board, false);
        }
    }
    /* A dead end still makes a legal move if the game ends on the way into it. */
    if (routes->count == before && so_far->steps > 0) {
        add_route(routes, so_far, board, false);
    }
}

void routes_prepare(Position *bare, const Rules *rules, const InForce *in_force, int closed_rings) {
    position_clear(bare, rules);
    bare->in_force = in_force;
    while (bare->closed_rings < closed_rings) {
        ring_close(bare);
    }
    /* Poison stays, because it can leave a lone head, which has more routes: it may turn back. */
    for (Space space = 0; space < rules->board.spaces; space++) {
        bare->cells[space] &=
            rules_growth_at(rules, space) < 0 ? CELL_WALL | CELL_GROWTH : CELL_WALL;
    }
}

/* Two segments are enough to bar turning back, and too few to be in their own way. */
void routes_find(Position *bare, Space head, Direction back, Routes *routes) {
    const bool lone = back == NO_DIRECTION;
    const Space body[] = {head, lone ? head : bare->rules->board.next[head][back]};
    routes->count = 0;
    if (body[1] != NOWHERE) {
        position_lay(bare, ORANGE, body, lone ? 1 : 2);
        for (MoveKind kind = MOVE_STEPS; kind <= MOVE_DASH; kind++) {
            MoveEffect start;
            effect_begin(&start, bare, move_of_kind(kind));
            extend_routes(routes, bare, &start);
        }
    }
}
