/* Makes courses in which the learner plays every move. */
#ifndef COACH_LESSONS_H
#define COACH_LESSONS_H

#include "coach/exercise.h"
#include "config/builtin.h"

/*
 * Adds the lessons for those rules. Returns false if memory ran out.
 *
 * Classic, chase and coil, and NULL, have the course in rules/lessons, where each lesson is a log.
 * A note on a line of its own sets a task, the next move answers it, and that move's note is the
 * moral. Another move will do if the answer's `expect` holds after it. Without an `expect`, it must
 * win or guard the tail if the answer does, and otherwise must not lose.
 *
 * Any other variant gets lessons that are made from its rules and from games between bots.
 */
bool lessons_for(Exercises *exercises, const Rules *rules);

/* Says whether the lesson is in the usual course, which leaves out the one on coil. */
bool lesson_is_in_course(const Builtin *lesson);

#endif
