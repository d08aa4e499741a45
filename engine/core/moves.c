#include "core/moves.h"

#include "core/placing.h"
#include "core/routes.h"
#include "core/step.h"

#include <stdlib.h>

/*
 * What must be absent from a route for its move to go as it does on an empty board. Too much
 * here only costs time, since step.h has the last word on every route that meets any of it.
 */
typedef struct {
    Cell on_the_way;
    Cell at_the_end;
    bool anywhere; /* hunger may end the game whichever way the snake goes */
} Hazards;

ALWAYS_INLINE Hazards hazards_of(const Position *position) {
    const Settings *settings = &position->rules->settings;
    const Snake *snake = &position->snakes[position->turn];
    const Cell own_body = cell_body(position->turn);
    const bool growth_matters = settings->growth.spent == SPENT_BLOCK ||
                                settings->end.target_length > 0 || snake->length == 1;
    return (Hazards){
        .on_the_way = cell_reach(opponent(position->turn)) |
                      (settings->move.self >= SELF_BLOCK ? own_body : 0) |
                      (growth_matters ? CELL_NOURISHING : 0),
        .at_the_end = settings->move.self == SELF_PASS ? own_body : 0,
        .anywhere =
            snake->hunger + 1 == settings->end.hunger && snake->length <= settings->dash.cost + 1,
    };
}

ALWAYS_INLINE bool route_is_clear(const Route *route, int steps, const Position *position,
                                  Hazards hazards) {
    Cell met = 0;
    for (int step = 0; step < steps; step++) {
        met |= position->cells[route->path[step]];
    }
    return ((met & hazards.on_the_way) | (position->cells[route->end] & hazards.at_the_end) |
            route->irregular | hazards.anywhere) == 0;
}

static RouteRange open_routes(const Position *position) {
    RouteRange range = routes_of_mover(position);
    const int length = position->snakes[position->turn].length;
    if (dash_length_refusal(&position->rules->settings, length) != REFUSAL_NONE) {
        range.end = range.dashes;
    }
    return range;
}

/* Without a branch on what a route meets, because no such branch could be predicted. */
ALWAYS_INLINE void sift_routes(const Position *position, int first, int end, int steps,
                               Hazards hazards, MoveList *safe, MoveList *doubtful) {
    int safe_count = safe->count;
    int doubtful_count = doubtful->count;
    for (int i = first; i < end; i++) {
        const Route *route = &position->rules->routes[i];
        const bool clear = route_is_clear(route, steps, position, hazards);
        safe->at[safe_count] = doubtful->at[doubtful_count] = route->move;
        safe_count += clear & route->complete;
        doubtful_count += !clear;
    }
    safe->count = safe_count;
    doubtful->count = doubtful_count;
}

static void settle_doubts(const Position *position, const MoveList *doubtful, Choices *choices) {
    Move last = NO_MOVE;
    for (int i = 0; i < doubtful->count; i++) {
        /* Routes that share the step that ends the game are one move, and stand together. */
        if (last != NO_MOVE && move_cut(doubtful->at[i], move_count(last)) == last) {
            continue;
        }
        Walk walk;
        walk_slide(&walk, position, doubtful->at[i]);
        if (walk.refusal != REFUSAL_NONE) {
            continue;
        }
        MoveList *list = &choices->safe;
        if (walk.ending != ENDING_NONE) {
            list = walk_wins(&walk) ? &choices->winning : &choices->losing;
        }
        list->at[list->count++] = last = walk.move;
    }
}

void moves_generate(const Position *position, Choices *choices) {
    const Settings *settings = &position->rules->settings;
    const RouteRange range = open_routes(position);
    const Hazards hazards = hazards_of(position);
    MoveList doubtful;
    doubtful.count = choices->safe.count = choices->winning.count = choices->losing.count = 0;
    sift_routes(position, range.first, range.dashes, settings->move.steps, hazards, &choices->safe,
                &doubtful);
    sift_routes(position, range.dashes, range.end, settings->dash.steps, hazards, &choices->safe,
                &doubtful);
    if (doubtful.count > 0) {
        settle_doubts(position, &doubtful, choices);
    }
}

bool moves_exist(const Position *position) {
    if (position_placing(position)) {
        int cursor = 0;
        return placings_next(position, &cursor) != NO_MOVE;
    }
    const RouteRange range = routes_of_mover(position);
    const Hazards hazards = hazards_of(position);
    for (int i = range.first; i < range.dashes; i++) {
        const Route *route = &position->rules->routes[i];
        if (route->complete && route_is_clear(route, MAX_MOVE_STEPS, position, hazards)) {
            return true;
        }
    }
    Choices choices;
    moves_generate(position, &choices);
    return choices_count(&choices) > 0;
}

Move moves_random(const Position *position, Rng *rng) {
    if (position_placing(position)) {
        return placings_random(position, rng);
    }
    Choices choices;
    moves_generate(position, &choices);
    return choices_random(&choices, rng);
}

static int compare_moves(const void *left, const void *right) {
    const Move *a = left;
    const Move *b = right;
    return (*a > *b) - (*a < *b);
}

static void append_moves(MoveList *to, const MoveList *from) {
    for (int i = 0; i < from->count; i++) {
        to->at[to->count++] = from->at[i];
    }
}

void moves_open(MoveCursor *cursor, const Position *position) {
    cursor->placing = position_placing(position) ? position : NULL;
    cursor->next = 0;
    cursor->sorted.count = 0;
    if (!cursor->placing) {
        Choices choices;
        moves_generate(position, &choices);
        append_moves(&cursor->sorted, &choices.safe);
        append_moves(&cursor->sorted, &choices.winning);
        append_moves(&cursor->sorted, &choices.losing);
        qsort(cursor->sorted.at, (size_t)cursor->sorted.count, sizeof(Move), compare_moves);
    }
}

Move moves_next(MoveCursor *cursor) {
    if (cursor->placing) {
        return placings_next(cursor->placing, &cursor->next);
    }
    return cursor->next < cursor->sorted.count ? cursor->sorted.at[cursor->next++] : NO_MOVE;
}
