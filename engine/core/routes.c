#include "core/routes.h"

#include "core/array.h"
#include "core/step.h"

typedef struct {
    Rules *rules;
    Position scratch;
    int count;
    int capacity;
    bool failed;
} Builder;

static bool meets_itself(const Walk *walk) {
    for (int step = 1; step < walk->steps; step++) {
        for (int earlier = 0; earlier < step; earlier++) {
            if (walk->path[earlier] == walk->path[step]) {
                return true;
            }
        }
    }
    return false;
}

static void add_route(Builder *builder, const Walk *walk, Move move, bool complete) {
    Rules *rules = builder->rules;
    Route *routes =
        array_reserve(rules->routes, &builder->capacity, builder->count + 1, sizeof *routes);
    if (!routes) {
        builder->failed = true;
        return;
    }
    rules->routes = routes;
    Route *route = &routes[builder->count++];
    route->move = move;
    route->end = walk->head;
    route->complete = complete;
    route->irregular = walk->ending != ENDING_NONE ||
                       (rules->settings.move.self != SELF_CROSS && meets_itself(walk));
    for (int step = 0; step < MAX_DASH_STEPS; step++) {
        route->path[step] = step < walk->steps ? walk->path[step] : walk->head;
    }
}

static void add_normal_routes(Builder *builder, const Walk *so_far, Move move) {
    if (so_far->steps == builder->rules->settings.move.steps) {
        add_route(builder, so_far, move, true);
        return;
    }
    const int before = builder->count;
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        Walk walk = *so_far;
        if (walk_step(&walk, &builder->scratch, direction)) {
            add_normal_routes(builder, &walk, move_then(move, direction));
        } else if (walk.ending != ENDING_NONE) {
            add_route(builder, &walk, move_then(move, direction), false);
        }
    }
    /* A dead end still makes a legal move if the game ends on the way into it. */
    if (builder->count == before && so_far->steps > 0) {
        add_route(builder, so_far, move, false);
    }
}

static void add_dash_routes(Builder *builder, const Walk *start) {
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        Walk walk = *start;
        const bool complete = walk_dash_steps(&walk, &builder->scratch, direction);
        if (walk.steps > 0 || walk.ending != ENDING_NONE) {
            add_route(builder, &walk, move_dash(direction), complete);
        }
    }
}

/* Two segments are enough to bar turning back, and too few to be in their own way. */
static void add_routes_from(Builder *builder, Space head, Direction back) {
    Rules *rules = builder->rules;
    Position *scratch = &builder->scratch;
    const Space body[] = {head, back == NO_DIRECTION ? head : rules->board.next[head][back]};
    if (body[1] == NOWHERE) {
        return;
    }
    position_lay(scratch, ORANGE, body, back == NO_DIRECTION ? 1 : 2);
    Walk start = {0};
    walk_begin(&start, scratch, NO_MOVE);

    RouteRange *range = &rules->routes_from[head][back];
    range->first = builder->count;
    add_normal_routes(builder, &start, move_of_kind(MOVE_STEPS));
    range->dashes = builder->count;
    add_dash_routes(builder, &start);
    range->end = builder->count;

    while (scratch->snakes[ORANGE].span > 0) {
        position_pop_tail(scratch, ORANGE, &scratch->snakes[ORANGE]);
    }
}

bool routes_build(Rules *rules) {
    Builder builder = {.rules = rules};
    position_clear(&builder.scratch, rules);
    for (Space space = 0; space < rules->board.spaces; space++) {
        builder.scratch.cells[space] &= CELL_WALL;
    }
    for (Space head = 0; head < rules->board.spaces; head++) {
        for (Direction back = 0; back <= NO_DIRECTION; back++) {
            add_routes_from(&builder, head, back);
        }
    }
    return !builder.failed;
}
