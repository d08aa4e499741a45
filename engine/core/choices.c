/*
 * Most routes meet nothing, or meet a snake in a way that can only stop them, and are judged all at
 * once. Any route about which there is a doubt is worked out by the step itself.
 */
#include "core/choices.h"

#include "core/step.h"

#include <string.h>

/* The routes of a fan that run into each thing. */
typedef struct {
    RouteSet other;  /* any part of the other snake */
    RouteSet head;   /* its head; where there is no other snake, any route may be here */
    RouteSet own;    /* a segment of the mover's that is still there by then */
    RouteSet tail;   /* one that has gone by then, unless the mover grows */
    RouteSet merged; /* see Stops */
} Meetings;

/* Lanes of a and b, numbered as if b followed a. */
#ifdef __clang__
#define PICK_LANES(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define PICK_LANES(a, b, ...) __builtin_shuffle(a, b, (NumberLanes){__VA_ARGS__})
#endif

typedef int64_t PairLanes __attribute__((vector_size(sizeof(NumberLanes))));

_Static_assert(PLAYERS * sizeof(Stamp) == sizeof(int64_t), "a space's visits are loaded as one");

/* Both snakes' last visits to two spaces, in two loads. */
ALWAYS_INLINE NumberLanes visits_to_pair(const Position *position, const Space *spaces) {
    int64_t first = 0;
    int64_t second = 0;
    memcpy(&first, position->visited[spaces[0]], sizeof first);
    memcpy(&second, position->visited[spaces[1]], sizeof second);
    return (NumberLanes)(PairLanes){first, second};
}

ALWAYS_INLINE NumberLanes visits_by(Player player, NumberLanes low, NumberLanes high) {
    return player == ORANGE ? PICK_LANES(low, high, 0, 2, 4, 6) : PICK_LANES(low, high, 1, 3, 5, 7);
}

ALWAYS_INLINE StopLanes stops_where(StopLanes stops, NumberLanes condition) {
    return stops & (StopLanes)condition;
}

/* The unions of a's lanes, then of b's, are in neighbouring pairs of the result. */
ALWAYS_INLINE StopLanes join_pairs(StopLanes a, StopLanes b) {
    return PICK_LANES(a, b, 0, 2, 4, 6) | PICK_LANES(a, b, 1, 3, 5, 7);
}

ALWAYS_INLINE Meetings find_meetings(const Position *position, const Fan *fan, Player mover) {
    const Snake *own = &position->snakes[mover];
    const Snake *other = &position->snakes[opponent(mover)];
    const Crossings *end = &position->rules->crossings[fan->end_crossings];
    StopLanes on_other = {0};
    StopLanes on_head = {0};
    StopLanes on_own = {0};
    StopLanes on_tail = {0};
    for (const Crossings *at = &position->rules->crossings[fan->first_crossings]; at < end; at++) {
        const NumberLanes low = visits_to_pair(position, &at->spaces[0]);
        const NumberLanes high = visits_to_pair(position, &at->spaces[2]);
        const NumberLanes theirs = visits_by(opponent(mover), low, high);
        on_other |= stops_where(at->by_other, theirs > snake_stamp_behind(other, other->span));
        on_head |= stops_where(at->by_other, theirs == other->newest);

        const NumberLanes ours = visits_by(mover, low, high);
        const StopLanes covered =
            stops_where(at->by_own, ours > snake_stamp_behind(own, own->span));
        const NumberLanes stays = ours - at->gone > snake_stamp_behind(own, own->length);
        on_own |= stops_where(covered, stays);
        on_tail |= stops_where(covered, ~stays);
    }
    const StopLanes met = join_pairs(join_pairs(on_other, on_head), join_pairs(on_own, on_tail));
    return (Meetings){
        .other = stops_stopped(met[0]),
        .head = stops_stopped(met[1]),
        .own = stops_stopped(met[2]),
        .tail = stops_stopped(met[3]),
        .merged = stops_merged(met[0] | met[2]),
    };
}

/* The routes on which the snake might grow. */
ALWAYS_INLINE RouteSet find_feeding(const Position *position, const Fan *fan, const Snake *snake) {
    if (position_has_food(position)) {
        return EVERY_ROUTE;
    }
    const bool unspent = (fan->areas & ~snake->spent) != 0;
    return fan->entering & (fan->dashes | routes_if(unspent, EVERY_ROUTE));
}

/* At least the routes that could win, and those whose verdict growth or hunger could change. */
ALWAYS_INLINE RouteSet find_doubts(const Position *position, const Fan *fan, Player mover,
                                   Meetings met) {
    const Settings *settings = &position->rules->settings;
    const Snake *own = &position->snakes[mover];
    if (own->hunger + 1 == settings->end.hunger && own->length <= settings->dash.cost + 1) {
        return EVERY_ROUTE; /* hunger may take the last segment, after a dash has taken the rest */
    }
    const RouteSet feeding = find_feeding(position, fan, own);
    RouteSet doubts = fan->irregular | (met.tail & feeding) | (met.own & met.other);
    if (settings->contact.head_on == HEAD_ON_SHORTER) {
        const bool long_enough = own->length >= position->snakes[opponent(mover)].length;
        doubts |= met.head & (feeding | routes_if(long_enough, EVERY_ROUTE));
    }
    if (settings->end.target_length > 0 &&
        settings->end.target_length - own->length <= MAX_DASH_STEPS * MAX_GROWTH_AMOUNT) {
        doubts |= feeding;
    }
    return doubts;
}

NEVER_INLINE void settle_doubts(const Position *position, const Fan *fan, int index,
                                RouteSet doubts, Choices *choices) {
    for (; doubts != NO_ROUTES; doubts = routes_rest(doubts)) {
        const int route = routes_first(doubts);
        Walk walk;
        walk_slide(&walk, position, fan->moves[route]);
        if (walk.refusal == REFUSAL_NONE && move_count(walk.move) > fan->shared[route]) {
            MoveSet *ending = walk_wins(&walk) ? &choices->winning : &choices->losing;
            MoveSet *set = walk.ending == ENDING_NONE ? &choices->safe : ending;
            set->routes[index] |= route_bit(route);
            set->count++;
        }
    }
}

ALWAYS_INLINE void set_routes(MoveSet *set, int index, RouteSet routes) {
    set->routes[index] = routes;
    set->count += routes_count(routes);
}

ALWAYS_INLINE void judge_fan(const Position *position, const Fan *fan, int index, Player mover,
                             Choices *choices) {
    const Settings *settings = &position->rules->settings;
    const Meetings met = find_meetings(position, fan, mover);
    const bool too_short = too_short_to_dash(settings, position->snakes[mover].length);
    const RouteSet distinct = fan->all & ~met.merged & ~routes_if(too_short, fan->dashes);
    const RouteSet doubts = distinct & find_doubts(position, fan, mover, met);
    const RouteSet plain = distinct & ~doubts;
    const RouteSet fatal = met.other | fan->crashing;
    const RouteSet losing = settings->move.self == SELF_CRASH ? fatal | met.own : fatal & ~met.own;

    set_routes(&choices->safe, index, plain & fan->complete & ~(met.other | met.own));
    set_routes(&choices->winning, index, NO_ROUTES);
    set_routes(&choices->losing, index, plain & losing);
    if (doubts != NO_ROUTES) {
        settle_doubts(position, fan, index, doubts, choices);
    }
}

NEVER_INLINE void judge_fans(const Position *position, Choices *choices) {
    int index = 0;
    for (const Fan *fan = choices->fan; fan; fan = fan_next(fan)) {
        judge_fan(position, fan, index++, position->turn, choices);
    }
}

void choices_find(const Position *restrict position, Choices *restrict choices) {
    const Fan *fan = position_fan(position);
    choices_clear(choices);
    choices->fan = fan;
    if (fan_next(fan)) {
        judge_fans(position, choices);
    } else if (position->turn == ORANGE) { /* a constant picks its lanes in one instruction */
        judge_fan(position, fan, 0, ORANGE, choices);
    } else {
        judge_fan(position, fan, 0, BLUE, choices);
    }
}
