/* Move generation: the legal moves as sets, which moves.h turns into lists. */
#ifndef CORE_CHOICES_H
#define CORE_CHOICES_H

#include "core/walk.h"

typedef struct {
    int count;
    RouteSet routes[MAX_FANS]; /* for each of the mover's fans */
} MoveSet;

/* The legal moves, by what they do on the spot. */
typedef struct {
    const Fan *fan; /* the mover's first; NULL once cleared */
    MoveSet safe;
    MoveSet winning;
    MoveSet losing;
} Choices;

/* For a player to move whose snake is on the board; placing.h lists placings. */
void choices_find(const Position *position, Choices *choices);

static inline const Fan *position_fan(const Position *position) {
    const Snake *snake = &position->snakes[position->turn];
    return &position->rules->fans[rules_fan_index(snake->head, snake->back)];
}

static inline void choices_clear(Choices *choices) {
    choices->fan = NULL;
    choices->safe.count = choices->winning.count = choices->losing.count = 0;
}

/* True only of a safe move. It knows dashes and moves of two steps, in the first fan. */
static inline bool choices_vouch_for(const Choices *choices, Move move) {
    if (choices->safe.count == 0) {
        return false;
    }
    const Direction first = move_direction(move, 0);
    if (move_is_two_steps(move)) {
        return choices->safe.routes[0] & choices->fan->two_steps[first][move_direction(move, 1)];
    }
    return move == move_dash(first) && choices->safe.routes[0] & choices->fan->dash[first];
}

/* Those that do not lose on the spot. */
static inline int choices_sound(const Choices *choices) {
    return choices->safe.count + choices->winning.count;
}

static inline int choices_count(const Choices *choices) {
    return choices_sound(choices) + choices->losing.count;
}

#endif
