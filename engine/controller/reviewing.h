/* Shows the moments that decided a game, each on the position before its move, to try again. */
#ifndef CONTROLLER_REVIEWING_H
#define CONTROLLER_REVIEWING_H

#include "controller/state.h"

/* Does a step of JOB_REVIEW. */
bool reviewing_work(Controller *controller);
/* Judges a legal move, as a try at the moment that is shown. */
bool reviewing_take_move(Controller *controller, const MoveEffect *effect);
/* Goes to the next moment, or with -1 the one before. After the last it goes back to the game. */
bool reviewing_step(Controller *controller, int direction);

Action do_review, do_retry;

static inline const PlyVerdict *reviewing_verdict(const Controller *controller) {
    return &controller->analysis.verdicts[controller->analysis.moments[controller->moment]];
}

#endif
