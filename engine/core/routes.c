#include "core/routes.h"

#include "core/array.h"
#include "core/step.h"

#include <string.h>

typedef struct {
    Rules *rules;
    Rules bare; /* the same without growth spaces */
    Position scratch;
    int count;
    int capacity;
    bool failed;
} Builder;

static bool meets_itself(const Walk *walk, const Board *board) {
    int meetings = 0;
    for (int step = 1; step < walk->steps; step++) {
        meetings += walk_visits(walk, board, walk_space(walk, board, step + 1), 0, step);
    }
    return meetings > 0;
}

static void add_route(Builder *builder, const Walk *walk, bool complete) {
    Rules *rules = builder->rules;
    Route *routes =
        array_reserve(rules->routes, &builder->capacity, builder->count + 1, sizeof *routes);
    if (!routes) {
        builder->failed = true;
        return;
    }
    rules->routes = routes;
    Route *route = &routes[builder->count++];
    route->move = walk->move;
    route->complete = complete;
    const bool irregular =
        walk->ending != ENDING_NONE ||
        (rules->settings.move.self != SELF_CROSS && meets_itself(walk, &rules->board));
    Space at = walk->origin;
    for (int step = 0; step < MAX_DASH_STEPS; step++) {
        if (step < walk->steps) {
            at = rules->board.next[at][move_step(walk->move, step)];
        } else if (!complete) {
            at = BLANK;
        }
        route->path[step] = irregular ? NOWHERE : at;
    }
}

static void add_normal_routes(Builder *builder, const Walk *so_far) {
    if (so_far->steps == builder->rules->settings.move.steps) {
        add_route(builder, so_far, true);
        return;
    }
    const int before = builder->count;
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        Walk walk = *so_far;
        walk.move = move_then(walk.move, direction);
        if (walk_step(&walk, &builder->scratch, direction)) {
            add_normal_routes(builder, &walk);
        } else if (walk.ending != ENDING_NONE) {
            add_route(builder, &walk, false);
        }
    }
    /* A dead end still makes a legal move if the game ends on the way into it. */
    if (builder->count == before && so_far->steps > 0) {
        add_route(builder, so_far, false);
    }
}

static void add_dash_routes(Builder *builder, const Walk *start) {
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        Walk walk = *start;
        walk.move = move_dash(direction);
        const bool complete = walk_dash_steps(&walk, &builder->scratch);
        if (walk.steps > 0 || walk.ending != ENDING_NONE) {
            add_route(builder, &walk, complete);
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
    Walk start;
    walk_begin(&start, scratch, move_of_kind(MOVE_STEPS));

    RouteRange *range = &rules->routes_from[head][back];
    range->first = builder->count;
    add_normal_routes(builder, &start);
    range->dashes = builder->count;
    add_dash_routes(builder, &start);
    range->end = builder->count;

    while (scratch->snakes[ORANGE].span > 0) {
        position_pop_tail(scratch, ORANGE, &scratch->snakes[ORANGE], rules_touch_beside(rules));
    }
}

static Hazards hazards_for(const Settings *settings, Player player) {
    const bool growth_matters =
        settings->growth.spent == SPENT_BLOCK || settings->end.target_length > 0;
    return (Hazards){
        .on_the_way = CELL_WALL | cell_reach(opponent(player)) |
                      (growth_matters ? CELL_NOURISHING : 0) |
                      (settings->move.self >= SELF_BLOCK ? cell_body(player) : 0),
        .at_the_end = settings->move.self == SELF_PASS ? cell_body(player) : 0,
    };
}

bool routes_build(Rules *rules) {
    rules->hazards[ORANGE] = hazards_for(&rules->settings, ORANGE);
    rules->hazards[BLUE] = hazards_for(&rules->settings, BLUE);
    Builder builder = {.rules = rules, .bare = *rules};
    memset(builder.bare.area_bit, 0, sizeof builder.bare.area_bit);
    position_clear(&builder.scratch, &builder.bare);
    for (Space head = 0; head < rules->board.spaces; head++) {
        for (Direction back = 0; back <= NO_DIRECTION; back++) {
            add_routes_from(&builder, head, back);
        }
    }
    return !builder.failed;
}
