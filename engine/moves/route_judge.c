#include "moves/route_judge.h"

#include "play/movement.h"

/*
 * Most routes meet nothing, or meet a snake in a way that can only stop them, and are judged all at
 * once. Any route about which there is a doubt is worked out by the step itself.
 */

/* Each mask holds the routes of a table that run into that thing. */
typedef struct {
    MoveMask other;  /* any part of the other snake */
    MoveMask head;   /* its head; meaningless with one player, as it only raises doubts */
    MoveMask own;    /* a segment of the mover's that is still there by then */
    MoveMask tail;   /* one that has gone by then, unless the mover grows */
    MoveMask merged; /* see Stops */
} Meetings;

/* Picks lanes from a and b, numbered as if b followed a. */
#ifdef __clang__
#define PICK_LANES(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define PICK_LANES(a, b, ...) __builtin_shuffle(a, b, (NumberLanes){__VA_ARGS__})
#endif

typedef int64_t PairLanes __attribute__((vector_size(sizeof(NumberLanes))));

_Static_assert(PLAYERS * sizeof(Stamp) == sizeof(int64_t), "a space's visits are loaded as one");

/* Fetches both snakes' last visits to two spaces, in only two loads. */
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

/* ORs each pair of neighbouring lanes. The result has a's pairs and then b's. */
ALWAYS_INLINE StopLanes join_pairs(StopLanes a, StopLanes b) {
    return PICK_LANES(a, b, 0, 2, 4, 6) | PICK_LANES(a, b, 1, 3, 5, 7);
}

ALWAYS_INLINE Meetings find_meetings(const Position *position, const RouteTables *routes,
                                     const RouteTable *table, Player mover) {
    const Snake *own = &position->snakes[mover];
    const Snake *other = &position->snakes[opponent(mover)];
    const Crossings *end = &routes->crossings[table->end_crossings];
    StopLanes on_other = {0};
    StopLanes on_head = {0};
    StopLanes on_own = {0};
    StopLanes on_tail = {0};
    for (const Crossings *at = &routes->crossings[table->first_crossings]; at < end; at++) {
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

/* Returns the routes on which the snake might grow. */
ALWAYS_INLINE MoveMask find_feeding(const Position *position, const RouteTable *table,
                                    const Snake *snake) {
    if (position_has_food(position)) {
        return FULL_MASK;
    }
    const bool unspent = (table->areas & ~snake->spent) != 0;
    return table->entering & (table->dashes | mask_if(unspent, FULL_MASK));
}

/* Returns the routes that might win, and any others whose verdict the tables cannot know. */
ALWAYS_INLINE MoveMask find_doubts(const Position *position, const RouteTable *table, Player mover,
                                   Meetings met) {
    const Settings *settings = &position->rules->settings;
    const Snake *own = &position->snakes[mover];
    const InForce *in_force = position->in_force;
    if (in_force->hunger > 0 && own->hunger + 1 >= in_force->hunger &&
        own->length <= in_force->dash.cost + 1) {
        return FULL_MASK; /* Hunger may take the last segment that a dash leaves. */
    }
    const MoveMask feeding = find_feeding(position, table, own);
    MoveMask doubts = table->irregular | (met.tail & feeding) | (met.own & met.other);
    if (table->poisoned != EMPTY_MASK) {
        /* Poison can take the tail out of the way, or leave a lone head to starve. */
        doubts |= table->poisoned & (in_force->hunger > 0 ? FULL_MASK : met.own | met.other);
    }
    if (settings->contact.head_on == HEAD_ON_SHORTER) {
        const bool long_enough = own->length >= position->snakes[opponent(mover)].length;
        doubts |= met.head & (feeding | mask_if(long_enough, FULL_MASK));
    } else if (settings->contact.head_on == HEAD_ON_BLOCK) {
        doubts |= met.head;
    }
    if (in_force->bite > 0) {
        doubts |= met.other;
    }
    if (in_force->target_length > 0 &&
        in_force->target_length - own->length <= MAX_DASH_STEPS * MAX_GROWTH_AMOUNT) {
        doubts |= own->length >= in_force->target_length ? FULL_MASK : feeding;
    }
    return doubts;
}

NEVER_INLINE void settle_doubts(const Position *position, const RouteTable *table, int index,
                                MoveMask doubts, LegalMoves *legal) {
    legal->stepped += mask_count(doubts);
    for (; doubts != EMPTY_MASK; doubts = mask_rest(doubts)) {
        const int route = mask_first(doubts);
        MoveEffect effect;
        effect_slide(&effect, position, legal->routes[index * MASK_BITS + route], CHECKED);
        if (effect.refusal == REFUSAL_NONE && move_count(effect.move) > table->shared[route]) {
            MoveSet *set = legal_moves_set_for(legal, &effect);
            set->masks[index] |= mask_of(route);
            set->count++;
        }
    }
}

ALWAYS_INLINE void set_routes(MoveSet *set, int index, MoveMask routes) {
    set->masks[index] = routes;
    set->count += mask_count(routes);
}

ALWAYS_INLINE void judge_table(const Position *position, const RouteTables *routes,
                               const RouteTable *table, int index, Player mover,
                               LegalMoves *legal) {
    const InForce *in_force = position->in_force;
    const Meetings met = find_meetings(position, routes, table, mover);
    const Snake *snake = &position->snakes[mover];
    const bool cannot_dash = (snake->length < in_force->dash.min_length) | (snake->rest > 0);
    /* A bite does not end the game, so routes that share one may still differ. */
    const MoveMask merged = in_force->bite > 0 ? met.merged & ~met.other : met.merged;
    const MoveMask distinct = table->all & ~merged & ~mask_if(cannot_dash, table->dashes);
    const MoveMask doubts = distinct & find_doubts(position, table, mover, met);
    const MoveMask plain = distinct & ~doubts;
    const MoveMask fatal = met.other | table->crashing;
    const MoveMask losing = in_force->move.self == SELF_CRASH ? fatal | met.own : fatal & ~met.own;

    set_routes(&legal->safe, index, plain & table->complete & ~(met.other | met.own));
    set_routes(&legal->winning, index, EMPTY_MASK);
    set_routes(&legal->losing, index, plain & losing);
    if (doubts != EMPTY_MASK) {
        settle_doubts(position, table, index, doubts, legal);
    }
}

NEVER_INLINE void judge_tables(const Position *position, const RouteTables *routes,
                               const RouteTable *table, LegalMoves *legal) {
    for (legal->mask_count = 0; table; table = route_table_next(table)) {
        judge_table(position, routes, table, legal->mask_count++, position->turn, legal);
    }
}

void route_judge(const Position *restrict position, const RouteTables *routes,
                 LegalMoves *restrict legal) {
    const Snake *snake = &position->snakes[position->turn];
    const RouteTable *table = &routes->tables[route_table_index(snake->head, snake->back)];
    legal_moves_clear(legal);
    legal->routes = &routes->moves[table->first_move];
    legal->mask_count = 1;
    if (route_table_next(table)) {
        judge_tables(position, routes, table, legal);
    } else if (position->turn == ORANGE) { /* A constant player makes picking lanes cheap. */
        judge_table(position, routes, table, 0, ORANGE, legal);
    } else {
        judge_table(position, routes, table, 0, BLUE, legal);
    }
}
