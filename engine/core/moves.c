#include "core/moves.h"

#include "core/placing.h"
#include "core/step.h"

#include <stdlib.h>

enum { RANDOM_TRIES = 6, SHORT_ROUTE = MAX_MOVE_STEPS };

/* The routes open to the player to move, and what could be in their way. */
typedef struct {
    const Route *first;
    const Route *dashes;
    const Route *end;
    Hazards hazards;
} Outlook;

ALWAYS_INLINE Outlook outlook_of(const Position *position) {
    const Rules *rules = position->rules;
    const Settings *settings = &rules->settings;
    const Snake *snake = &position->snakes[position->turn];
    const RouteRange *range = &rules->routes_from[snake->head][snake->back];
    Outlook outlook = {
        .first = rules->routes + range->first,
        .dashes = rules->routes + range->dashes,
        .end = rules->routes +
               (snake->length < settings->dash.min_length ? range->dashes : range->end),
        .hazards = rules->hazards[position->turn],
    };
    if (snake->length <= settings->dash.cost + 1) {
        /* A lone head that grows may no longer turn back, and hunger may end the game anywhere. */
        outlook.hazards.on_the_way |= snake->length == 1 ? CELL_NOURISHING : 0;
        outlook.hazards.on_the_way |= snake->hunger + 1 == settings->end.hunger ? CELL_OPEN : 0;
    }
    return outlook;
}

/* `steps` may be more than the route has. As a constant, it leaves no loop here. */
ALWAYS_INLINE bool route_is_clear(const Route *route, int steps, const Position *position,
                                  Hazards hazards) {
    const Cell last = position->cells[route->path[steps - 1]];
    Cell met = last;
#pragma GCC unroll 8
    for (int step = 0; step < steps - 1; step++) {
        met |= position->cells[route->path[step]];
    }
    return ((met & hazards.on_the_way) | (last & hazards.at_the_end)) == 0;
}

/* Where the next move of each kind goes. */
typedef struct {
    Move *safe;
    Move *doubtful;
} Sieve;

/* Without a branch on what a route meets, because no such branch could be predicted. */
ALWAYS_INLINE void sift_routes(const Position *position, Outlook outlook, int steps, Sieve *sieve) {
    for (const Route *route = outlook.first; route < outlook.end; route++) {
        const bool clear = route_is_clear(route, steps, position, outlook.hazards);
        *sieve->safe = *sieve->doubtful = route->move;
        sieve->safe += clear & route->complete;
        sieve->doubtful += !clear;
    }
}

/* Routes that share the step that ends the game are one move, and stand together. */
static bool begins_with(Move route, Move move) {
    return move_cut(route, move_count(move)) == move;
}

NEVER_INLINE void settle_doubts(const Position *position, const Move *doubtful, const Move *end,
                                Choices *choices) {
    while (doubtful < end) {
        Walk walk;
        walk_slide(&walk, position, *doubtful++);
        if (walk.refusal != REFUSAL_NONE) {
            continue;
        }
        MoveList *list = &choices->safe;
        if (walk.ending != ENDING_NONE) {
            list = walk_wins(&walk) ? &choices->winning : &choices->losing;
            while (doubtful < end && begins_with(*doubtful, walk.move)) {
                doubtful++;
            }
        }
        list->at[list->count++] = walk.move;
    }
}

void moves_generate(const Position *position, Choices *choices) {
    const Settings *settings = &position->rules->settings;
    const Outlook outlook = outlook_of(position);
    Move doubtful[MAX_MOVES + 1];
    Sieve sieve = {choices->safe.at, doubtful};
    if (settings->dash.steps <= SHORT_ROUTE) {
        sift_routes(position, outlook, SHORT_ROUTE, &sieve);
    } else {
        sift_routes(position, outlook, MAX_DASH_STEPS, &sieve);
    }
    choices->safe.count = (int)(sieve.safe - choices->safe.at);
    choices->winning.count = choices->losing.count = 0;
    if (sieve.doubtful > doubtful) {
        settle_doubts(position, doubtful, sieve.doubtful, choices);
    }
}

NEVER_INLINE bool any_choices(const Position *position) {
    if (position_placing(position)) {
        int cursor = 0;
        return placings_next(position, &cursor) != NO_MOVE;
    }
    Choices choices;
    moves_generate(position, &choices);
    return choices_count(&choices) > 0;
}

bool moves_exist(const Position *position) {
    if (!position_placing(position)) {
        const Outlook outlook = outlook_of(position);
        for (const Route *route = outlook.first; route < outlook.dashes; route++) {
            if (route->complete &
                route_is_clear(route, MAX_MOVE_STEPS, position, outlook.hazards)) {
                return true;
            }
        }
    }
    return any_choices(position);
}

/* The route's move if it does not lose, and no earlier route stands for the same one. */
NEVER_INLINE Move sound_move_of(const Position *position, const Route *route, const Route *first) {
    Walk walk;
    walk_slide(&walk, position, route->move);
    const bool sound = walk.refusal == REFUSAL_NONE && !walk_loses(&walk);
    return sound && (route == first || !begins_with(route[-1].move, walk.move)) ? walk.move
                                                                                : NO_MOVE;
}

/* Most routes are safe, so drawing until one is costs less than listing them all. */
Move moves_random(const Position *position, Rng *rng) {
    if (position_placing(position)) {
        return placings_random(position, rng);
    }
    const Outlook outlook = outlook_of(position);
    const bool short_dash = position->rules->settings.dash.steps <= SHORT_ROUTE;
    for (int tries = outlook.first < outlook.end ? RANDOM_TRIES : 0; tries > 0; tries--) {
        const Route *route = outlook.first + rng_below(rng, (int)(outlook.end - outlook.first));
        Move move = route->complete ? route->move : NO_MOVE;
        const bool clear = short_dash
                               ? route_is_clear(route, SHORT_ROUTE, position, outlook.hazards)
                               : route_is_clear(route, MAX_DASH_STEPS, position, outlook.hazards);
        if (!clear) {
            move = sound_move_of(position, route, outlook.first);
        }
        if (move != NO_MOVE) {
            return move;
        }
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
