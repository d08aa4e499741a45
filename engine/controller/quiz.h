/* Sets puzzles and lessons, and judges the answers. */
#ifndef CONTROLLER_QUIZ_H
#define CONTROLLER_QUIZ_H

#include "controller/state.h"

/* Judges a legal move as the answer. */
bool quiz_take_move(Controller *controller, const MoveEffect *effect);
/* Goes on from a right answer, or back from a wrong one. */
bool quiz_go_on(Controller *controller);
bool quiz_hint(Controller *controller);

Action do_skip, do_solution, do_lessons;

static inline const Exercise *quiz_exercise(const Controller *controller) {
    return &controller->quiz.exercises.items[controller->quiz.current];
}

#endif
