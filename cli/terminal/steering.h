/* Keys wait their turn, one a tick, so that two quick presses make a U-turn and never a suicide. */
#ifndef TERMINAL_STEERING_H
#define TERMINAL_STEERING_H

#include "variant/board.h"

enum { MOST_QUEUED = 8 };

typedef struct {
    Direction heading; /* NO_DIRECTION for a lone head that has yet to move */
    int count;
    Direction queued[MOST_QUEUED];
} Steering;

static inline Direction steering_last(const Steering *steering) {
    return steering->count > 0 ? steering->queued[steering->count - 1] : steering->heading;
}

static inline void steering_press(Steering *steering, Direction direction) {
    const Direction last = steering_last(steering);
    const bool is_turn =
        last == NO_DIRECTION || (direction != last && direction != direction_opposite(last));
    if (is_turn && steering->count < MOST_QUEUED) {
        steering->queued[steering->count++] = direction;
    }
}

static inline Direction steering_next(Steering *steering) {
    if (steering->count > 0) {
        steering->heading = steering->queued[0];
        steering->count--;
        for (int i = 0; i < steering->count; i++) {
            steering->queued[i] = steering->queued[i + 1];
        }
    }
    return steering->heading;
}

#endif
