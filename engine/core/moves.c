#include "core/moves.h"

#include "core/placing.h"

#include <stdlib.h>

void moves_list_safe(const Choices *choices, MoveList *list) {
    const RouteSet *set = choices->safe.routes;
    int count = 0;
    for (const Fan *fan = choices->fan; fan; fan = fan_next(fan)) {
        for (RouteSet routes = *set++; routes != NO_ROUTES; routes = routes_rest(routes)) {
            list->at[count++] = fan->moves[routes_first(routes)];
        }
    }
    list->count = count;
}

/* The whole route, even if the game ends on the way. */
ALWAYS_INLINE Move route_at(const Fan *fan, const MoveSet *set, int index) {
    const RouteSet *routes = set->routes;
    for (; fan_next(fan) && index >= routes_count(*routes); fan = fan_next(fan)) {
        index -= routes_count(*routes++);
    }
    return fan->moves[routes_nth(*routes, index)];
}

Move moves_at(const Position *position, const MoveSet *set, int index) {
    Walk walk;
    walk_move(&walk, position, route_at(position_fan(position), set, index));
    return walk.move;
}

Move moves_random(const Position *position, const Choices *choices, Rng *rng) {
    const int sound = choices_sound(choices);
    if (sound == 0) {
        const MoveSet *losing = &choices->losing;
        return losing->count > 0 ? moves_at(position, losing, rng_below(rng, losing->count))
                                 : NO_MOVE;
    }
    const int pick = rng_below(rng, sound);
    return pick < choices->safe.count
               ? route_at(choices->fan, &choices->safe, pick)
               : moves_at(position, &choices->winning, pick - choices->safe.count);
}

static int compare_moves(const void *left, const void *right) {
    const Move *a = left;
    const Move *b = right;
    return (*a > *b) - (*a < *b);
}

static void append_moves(MoveList *list, const Position *position, const MoveSet *set) {
    for (int i = 0; i < set->count; i++) {
        list->at[list->count++] = moves_at(position, set, i);
    }
}

void moves_open(MoveCursor *cursor, const Position *position) {
    cursor->placing = position_placing(position) ? position : NULL;
    cursor->next = 0;
    cursor->sorted.count = 0;
    if (!cursor->placing) {
        Choices choices;
        choices_find(position, &choices);
        moves_list_safe(&choices, &cursor->sorted);
        append_moves(&cursor->sorted, position, &choices.winning);
        append_moves(&cursor->sorted, position, &choices.losing);
        qsort(cursor->sorted.at, (size_t)cursor->sorted.count, sizeof(Move), compare_moves);
    }
}

Move moves_next(MoveCursor *cursor) {
    if (cursor->placing) {
        return placings_next(cursor->placing, &cursor->next);
    }
    return cursor->next < cursor->sorted.count ? cursor->sorted.at[cursor->next++] : NO_MOVE;
}
