/* Makes lessons for any variant, from its rules in words and from games between bots. */
#ifndef COACH_MADE_LESSONS_H
#define COACH_MADE_LESSONS_H

#include "coach/exercise.h"

/* Returns false if memory ran out. */
bool lessons_make(Exercises *exercises, const Rules *rules);

#endif
