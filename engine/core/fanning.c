#include "core/fanning.h"

#include "core/array.h"
#include "core/routes.h"

#include <stdlib.h>

enum { MAX_FAN_LANES = FAN_ROUTES * MAX_DASH_STEPS * (1 + DIRECTIONS) };

/* A space as one route meets it: see Crossings. */
typedef struct {
    Space space;
    Stops by_other;
    Stops by_own;
    int gone;
} Lane;

typedef struct {
    Rules *rules;
    int fan_count;
    int fan_capacity;
    int crossing_count;
    int crossing_capacity;
    int lane_count; /* of the fan in hand */
    Lane lanes[MAX_FAN_LANES];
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
            lane->gone = lane->by_own != 0 ? lane->gone : added.gone;
            lane->by_other |= added.by_other;
            lane->by_own |= added.by_own;
            return;
        }
    }
    *end = added;
    builder->lane_count++;
}

static void add_step(Builder *builder, const Route *route, int step, RouteSet bit) {
    const Rules *rules = builder->rules;
    const Settings *settings = &rules->settings;
    const Space space = route->path[step];
    const Stops stops = stops_of(bit, routes_if(step <= route->shared, bit));
    const bool last = route->complete && step == route->steps;
    const bool solid = settings->move.self >= (last ? SELF_PASS : SELF_BLOCK);
    /* A snake that may pass over itself is checked only at the end, with its dash paid for. */
    const bool charged = settings->move.self == SELF_PASS && move_kind(route->move) == MOVE_DASH;
    const int gone = step + (charged ? settings->dash.cost : 0);
    add_lane(builder, (Lane){space, stops, solid ? stops : 0, gone});
    for (Direction side = 0; side < rules_touching_sides(rules); side++) {
        add_lane(builder, (Lane){.space = rules->board.next[space][side], .by_other = stops});
    }
}

static bool meets_itself(const Route *route) {
    bool meets = false;
    for (int step = 2; step <= route->steps; step++) {
        for (int earlier = 0; earlier < step; earlier++) {
            meets |= route->path[earlier] == route->path[step];
        }
    }
    return meets;
}

static void add_route(Builder *builder, Fan *fan, int index, const Route *route, bool lone) {
    const Rules *rules = builder->rules;
    const Settings *settings = &rules->settings;
    const RouteSet bit = route_bit(index);
    const bool dash = move_kind(route->move) == MOVE_DASH;
    uint64_t entered = 0;
    for (int step = 1; step <= route->steps; step++) {
        entered |= rules_entering(rules, route->path[step - 1], route->path[step]);
        add_step(builder, route, step, bit);
    }
    fan->all |= bit;
    fan->dashes |= routes_if(dash, bit);
    fan->complete |= routes_if(route->complete, bit);
    fan->crashing |= routes_if(route->crashes, bit);
    fan->entering |= routes_if(entered != 0, bit);
    fan->areas |= dash ? 0 : entered;
    /* A lone head that grows on the way may no longer turn back. */
    fan->irregular |=
        routes_if(meets_itself(route) && (settings->move.self != SELF_CROSS || lone), bit);
    fan->irregular |= routes_if(entered != 0 && settings->growth.spent == SPENT_BLOCK, bit);
    fan->shared[index] = (uint8_t)route->shared;
    fan->moves[index] = route->move;
    const Direction first = move_direction(route->move, 0);
    if (move_is_two_steps(route->move)) {
        fan->two_steps[first][move_direction(route->move, 1)] = (uint16_t)bit;
    } else if (dash) {
        fan->dash[first] = (uint16_t)bit;
    }
}

static bool store_lanes(Builder *builder, Fan *fan) {
    fan->first_crossings = builder->crossing_count;
    builder->crossing_count += (builder->lane_count + LANES - 1) / LANES;
    fan->end_crossings = builder->crossing_count;
    Crossings *all = array_reserve(builder->rules->crossings, &builder->crossing_capacity,
                                   builder->crossing_count, sizeof *all);
    if (!all) {
        return false;
    }
    builder->rules->crossings = all;
    for (int i = 0; i < builder->lane_count; i++) {
        const Lane *lane = &builder->lanes[i];
        Crossings *crossings = &all[fan->first_crossings + i / LANES];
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

static bool reserve_fans(Builder *builder, int more) {
    builder->fan_count += more;
    Fan *fans = array_reserve(builder->rules->fans, &builder->fan_capacity, builder->fan_count,
                              sizeof *fans);
    builder->rules->fans = fans ? fans : builder->rules->fans;
    return fans != NULL;
}

/* Fills the fan at `index`, and as many more as the routes need. */
static bool add_fans(Builder *builder, int index, const Routes *routes, bool lone) {
    for (int first = 0;; first += FAN_ROUTES) {
        Fan *fan = &builder->rules->fans[index];
        *fan = (Fan){0};
        for (int i = 0; i < min_int(FAN_ROUTES, routes->count - first); i++) {
            add_route(builder, fan, i, &routes->at[first + i], lone);
        }
        if (!store_lanes(builder, fan)) {
            return false;
        }
        if (first + FAN_ROUTES >= routes->count) {
            return true;
        }
        fan->onward = builder->fan_count - index;
        index = builder->fan_count;
        if (!reserve_fans(builder, 1)) {
            return false;
        }
    }
}

bool fans_build(Rules *rules) {
    Builder builder = {.rules = rules};
    Position bare;
    Routes routes;
    routes_prepare(&bare, rules);
    bool ok = reserve_fans(&builder, rules_fan_index(rules->board.spaces, 0));
    for (Space head = 0; ok && head < rules->board.spaces; head++) {
        for (Direction back = 0; ok && back <= NO_DIRECTION; back++) {
            routes_find(&bare, head, back, &routes);
            ok = add_fans(&builder, rules_fan_index(head, back), &routes, back == NO_DIRECTION);
        }
    }
    if (!ok) {
        fans_drop(rules);
    }
    return ok;
}

void fans_drop(Rules *rules) {
    free(rules->fans);
    free(rules->crossings);
    rules->fans = NULL;
    rules->crossings = NULL;
}
