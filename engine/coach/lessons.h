/* Courses in which the learner makes every move. Each adds its exercises, and is false if memory
 * ran out. */
#ifndef COACH_LESSONS_H
#define COACH_LESSONS_H

#include "coach/exercise.h"

/*
 * The one in rules/lessons. Each lesson is a log. A note on a line of its own sets a task, the next
 * move answers it, and that move's note is the moral. Other moves will do if the answer's `expect`
 * holds after them; or without one, if they win where it wins, and else if they do not lose.
 */
bool lessons_of_course(Exercises *exercises);

/* The number of the course's first lesson for these rules; 0 if it is not about them. */
int lessons_first_for(const Rules *rules);

/* One made from the rules' own words, and positions from self-play. */
bool lessons_make(Exercises *exercises, const Rules *rules);

int lessons_in_course(void);

#endif
