#include "moves/route_table_build.h"

#include "base/array.h"
#include "moves/route_table.h"
#include "play/movement.h"
#include "play/rings.h"

#include <stdlib.h>
#include <string.h>

/* ---- Finding routes, by running movement.h on a board with only walls ---- */

/* A route is the steps that a move takes before it is over or barred. */
typedef struct {
    Move move;
    int steps;
    int shared; /* directions that it has in common with the route before */
    bool complete;
    bool crashes;
    Space path[MAX_DASH_STEPS + 1]; /* from the head */
} Route;

typedef struct {
    Route at[MAX_MOVES];
    int count;
} Routes;

static int shared_directions(Move a, Move b) {
    int count = 0;
    while (move_kind(a) == move_kind(b) && count < min_int(move_count(a), move_count(b)) &&
           move_direction(a, count) == move_direction(b, count)) {
        count++;
    }
    return count;
}

static void list_route(Routes *routes, const MoveEffect *effect, const Board *board,
                       bool complete) {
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
    const Range steps = effect_gait(so_far).steps;
    const int before = routes->count;
    if (so_far->steps > 0 && range_has(steps, so_far->steps)) {
        list_route(routes, so_far, board, true);
    }
    for (Direction direction = 0; direction < DIRECTIONS && so_far->steps < steps.high;
         direction++) {
        MoveEffect effect = *so_far;
        effect.move = move_then(effect.move, direction);
        effect.snake.spent = 0; /* Only the real position knows what is spent. */
        if (effect_step(&effect, bare, direction, CHECKED)) {
            extend_routes(routes, bare, &effect);
        } else if (effect.ending != ENDING_NONE) {
            list_route(routes, &effect, board, false);
        }
    }
    /* A dead end still makes a legal move if the game ends on the way into it. */
    if (routes->count == before && so_far->steps > 0) {
        list_route(routes, so_far, board, false);
    }
}

static void routes_prepare(Position *bare, const Rules *rules, const InForce *in_force,
                           int closed_rings) {
    position_clear(bare, rules);
    bare->in_force = in_force;
    while (bare->closed_rings < closed_rings) {
        ring_close(bare);
    }
    /* Poison stays, because it can leave a lone head, which has more routes: it may turn back. */
    for (Space space = 0; space < rules->board.spaces; space++) {
        if (rules_growth_at(rules, space) >= 0) {
            bare->cells[space] &= CELL_WALL;
        }
    }
}

/* `back` is as in Snake. Two segments bar turning back, and are too few to be in their own way. */
static void routes_find(Position *bare, Space head, Direction back, Routes *routes) {
    Space body[] = {head, NOWHERE};
    int length = 1;
    routes->count = 0;
    if (back != NO_DIRECTION) {
        body[length++] = bare->rules->board.next[head][back];
    }
    if (body[length - 1] == NOWHERE) {
        return;
    }
    position_lay(bare, ORANGE, body, length);
    for (MoveKind kind = MOVE_STEPS; kind <= MOVE_DASH; kind++) {
        MoveEffect start;
        effect_begin(&start, bare, move_of_kind(kind));
        extend_routes(routes, bare, &start);
    }
}

/* ---- Packing them into tables ---- */

enum { MAX_TABLE_LANES = MASK_BITS * MAX_DASH_STEPS * (1 + DIRECTIONS) };

/* Past this many Crossings, further settings and rings do without tables. */
enum { MOST_CROSSINGS = 1 << 20 };

/* A lane is a space as one route meets it; see Crossings. */
typedef struct {
    Space space;
    Stops by_other;
    Stops by_own;
    int gone;
} Lane;

typedef struct {
    const Rules *rules;
    const InForce *in_force;
    RouteTables *built;
    int move_count;
    int move_capacity;
    int table_count;
    int table_capacity;
    int crossing_count;
    int crossing_capacity;
    int lane_count; /* for the table being built */
    Lane lanes[MAX_TABLE_LANES];
    Lane *first_lane[NOWHERE + 1]; /* on each space, or NULL */
} Builder;

static bool can_share_lane(const Lane *a, const Lane *b) {
    return a->space == b->space && (a->by_own == 0 || b->by_own == 0 || a->gone == b->gone);
}

ALWAYS_INLINE void add_lane(Builder *builder, Lane added) {
    Lane *end = &builder->lanes[builder->lane_count];
    if (!builder->first_lane[added.space]) {
        builder->first_lane[added.space] = end;
    }
    for (Lane *lane = builder->first_lane[added.space]; lane < end; lane++) {
        if (can_share_lane(lane, &added)) {
            if (lane->by_own == 0) {
                lane->gone = added.gone;
            }
            lane->by_other |= added.by_other;
            lane->by_own |= added.by_own;
            return;
        }
    }
    *end = added;
    builder->lane_count++;
}

static bool enters_poison(const Rules *rules, const Route *route) {
    for (int step = 1; step <= route->steps; step++) {
        if (rules_growth_at(rules, route->path[step]) < 0 &&
            rules_entering(rules, route->path[step - 1], route->path[step])) {
            return true;
        }
    }
    return false;
}

/* `shared` is how many of the route's steps are sure to go as those of the route before do. */
static void add_step(Builder *builder, const Route *route, int step, int shared, MoveMask bit) {
    const Rules *rules = builder->rules;
    const SelfContact self = builder->in_force->move.self;
    const Space space = route->path[step];
    const Stops stops = stops_of(bit, mask_if(step <= shared, bit));
    const bool last = route->complete && step == route->steps;
    const bool solid = body_is_solid(self) || (last && self == SELF_PASS);
    /* A snake that may pass over itself is checked only at the end, with its dash paid for. */
    const bool charged = self == SELF_PASS && move_kind(route->move) == MOVE_DASH;
    const int gone = step + (charged ? builder->in_force->dash.cost : 0);
    add_lane(builder, (Lane){space, stops, solid ? stops : 0, gone});
    for (Direction side = 0; side < rules_touching_sides(rules); side++) {
        add_lane(builder, (Lane){.space = rules->board.next[space][side], .by_other = stops});
    }
}

static bool meets_itself(const Route *route) {
    for (int step = 2; step <= route->steps; step++) {
        for (int earlier = 0; earlier < step; earlier++) {
            if (route->path[earlier] == route->path[step]) {
                return true;
            }
        }
    }
    return false;
}

static void add_route(Builder *builder, RouteTable *table, int index, const Route *route,
                      bool lone) {
    const Rules *rules = builder->rules;
    const MoveMask bit = mask_of(index);
    const bool dash = move_kind(route->move) == MOVE_DASH;
    const bool poisoned = enters_poison(rules, route);
    uint64_t entered = 0;
    for (int step = 1; step <= route->steps; step++) {
        entered |= rules_entering(rules, route->path[step - 1], route->path[step]);
        add_step(builder, route, step, poisoned ? 0 : route->shared, bit);
    }
    table->all |= bit;
    table->dashes |= mask_if(dash, bit);
    table->complete |= mask_if(route->complete, bit);
    table->crashing |= mask_if(route->crashes, bit);
    table->entering |= mask_if(entered != 0, bit);
    if (!dash) {
        table->areas |= entered;
    }
    table->poisoned |= mask_if(poisoned, bit);
    /* Poison may leave a lone head, which can turn back. */
    table->irregular |= mask_if(poisoned && meets_itself(route), bit);
    /* A lone head that grows on the way may no longer turn back. */
    table->irregular |=
        mask_if(meets_itself(route) && (builder->in_force->move.self != SELF_CROSS || lone), bit);
    table->irregular |=
        mask_if(rules->goal_lines[route->path[route->steps]] & builder->in_force->goal, bit);
    table->irregular |= mask_if(entered != 0 && rules->settings.growth.spent == SPENT_BLOCK, bit);
    table->shared[index] = (uint8_t)route->shared;
}

static bool store_lanes(Builder *builder, RouteTable *table) {
    table->first_crossings = builder->crossing_count;
    builder->crossing_count += (builder->lane_count + LANES - 1) / LANES;
    table->end_crossings = builder->crossing_count;
    Crossings *all = array_reserve(builder->built->crossings, &builder->crossing_capacity,
                                   builder->crossing_count, sizeof *all);
    if (!all) {
        return false;
    }
    builder->built->crossings = all;
    for (int i = 0; i < builder->lane_count; i++) {
        const Lane *lane = &builder->lanes[i];
        Crossings *crossings = &all[table->first_crossings + i / LANES];
        if (i % LANES == 0) {
            *crossings = (Crossings){0};
        }
        crossings->spaces[i % LANES] = lane->space;
        crossings->by_other[i % LANES] = lane->by_other;
        crossings->by_own[i % LANES] = lane->by_own;
        crossings->gone[i % LANES] = lane->gone;
        builder->first_lane[lane->space] = NULL;
    }
    builder->lane_count = 0;
    return true;
}

static bool store_moves(Builder *builder, const Routes *routes) {
    Move *moves = array_reserve(builder->built->moves, &builder->move_capacity,
                                builder->move_count + routes->count + MASK_BITS, sizeof *moves);
    if (!moves) {
        return false;
    }
    builder->built->moves = moves;
    memset(&moves[builder->move_count + routes->count], 0, MASK_BITS * sizeof *moves);
    for (int i = 0; i < routes->count; i++) {
        moves[builder->move_count++] = routes->at[i].move;
    }
    return true;
}

static bool reserve_tables(Builder *builder, int more) {
    builder->table_count += more;
    RouteTable *tables = array_reserve(builder->built->tables, &builder->table_capacity,
                                       builder->table_count, sizeof *tables);
    if (tables) {
        builder->built->tables = tables;
    }
    return tables != NULL;
}

/* Fills the table at `index`, and as many more as the routes need. */
static bool add_tables(Builder *builder, int index, const Routes *routes, bool lone) {
    const int first_move = builder->move_count;
    if (!store_moves(builder, routes)) {
        return false;
    }
    for (int first = 0;; first += MASK_BITS) {
        RouteTable *table = &builder->built->tables[index];
        *table = (RouteTable){.first_move = first_move};
        for (int i = 0; i < min_int(MASK_BITS, routes->count - first); i++) {
            add_route(builder, table, i, &routes->at[first + i], lone);
        }
        if (!store_lanes(builder, table)) {
            return false;
        }
        if (first + MASK_BITS >= routes->count) {
            return true;
        }
        table->onward = builder->table_count - index;
        index = builder->table_count;
        if (!reserve_tables(builder, 1)) {
            return false;
        }
    }
}

static void free_tables(RouteTables *routes) {
    if (routes) {
        free(routes->tables);
        free(routes->crossings);
        free(routes->moves);
        free(routes);
    }
}

/* Adds the tables' size to `crossings`. Returns NULL if memory ran out. */
static RouteTables *build(const Rules *rules, const InForce *in_force, int closed_rings,
                          int *crossings) {
    Builder builder = {rules, in_force, .built = calloc(1, sizeof(RouteTables))};
    Position bare;
    Routes routes;
    routes_prepare(&bare, rules, in_force, closed_rings);
    bool ok = builder.built && reserve_tables(&builder, route_table_index(rules->board.spaces, 0));
    for (Space head = 0; ok && head < rules->board.spaces; head++) {
        for (Direction back = 0; ok && back <= NO_DIRECTION; back++) {
            routes_find(&bare, head, back, &routes);
            ok = add_tables(&builder, route_table_index(head, back), &routes, back == NO_DIRECTION);
        }
    }
    if (!ok) {
        free_tables(builder.built);
        return NULL;
    }
    builder.built->owner = in_force;
    *crossings += builder.crossing_count + builder.table_count;
    return builder.built;
}

static bool gaits_equal(Gait a, Gait b) {
    return a.steps.low == b.steps.low && a.steps.high == b.steps.high && a.bends == b.bends &&
           a.direction == b.direction;
}

static bool have_same_routes(const InForce *a, const InForce *b) {
    return gaits_equal(gait_of(a, MOVE_STEPS), gait_of(b, MOVE_STEPS)) &&
           gaits_equal(gait_of(a, MOVE_DASH), gait_of(b, MOVE_DASH)) &&
           a->move.reverse == b->move.reverse && a->move.self == b->move.self &&
           a->dash.cost == b->dash.cost && a->goal == b->goal;
}

void route_tables_build(Rules *rules) {
    const int closings = rules->settings.board.shrink > 0 ? rules_rings(rules) : 1;
    int crossings = 0;
    for (int closed = 0; closed < closings && rules->traits.route_tables; closed++) {
        for (InForce *each = rules->in_force; each < rules->in_force + rules->in_force_count;
             each++) {
            const InForce *first = rules->in_force;
            while (!have_same_routes(first, each)) {
                first++;
            }
            if (first == each && !each->routes[closed] && crossings < MOST_CROSSINGS) {
                each->routes[closed] = build(rules, each, closed, &crossings);
            }
            each->routes[closed] = first->routes[closed];
        }
    }
}

/* This runs backwards, since an owner comes before those that share its tables. */
void route_tables_drop(Rules *rules) {
    for (int i = rules->in_force_count - 1; i >= 0; i--) {
        InForce *each = &rules->in_force[i];
        for (int closed = 0; closed <= MOST_RINGS; closed++) {
            if (each->routes[closed] && each->routes[closed]->owner == each) {
                free_tables(each->routes[closed]);
            }
            each->routes[closed] = NULL;
        }
    }
}
