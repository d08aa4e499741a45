/* Setting exercises, and judging the answers. */
#ifndef CONTROLLER_QUIZ_H
#define CONTROLLER_QUIZ_H

#include "controller/state.h"

/* Sets the quiz's current one. */
bool quiz_pose(Controller *controller);

/* Begins the lessons for those rules, which it takes over; with NULL, the course. Lesson 0 is the
 * first that has not been done. */
bool quiz_teach(Controller *controller, Rules *rules, int lesson);

/* The move must be legal. */
bool quiz_try(Controller *controller, Move move);

/* What Enter does. */
bool quiz_go_on(Controller *controller);

bool quiz_hint(Controller *controller);

void quiz_destroy(Quiz *quiz);

Action do_skip, do_solution, do_lessons;

static inline const Exercise *quiz_exercise(const Controller *controller) {
    return &controller->quiz.exercises.items[controller->quiz.current];
}

#endif
