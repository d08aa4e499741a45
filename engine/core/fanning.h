/* Turns the routes from every space into the tables that move generation reads. */
#ifndef CORE_FANNING_H
#define CORE_FANNING_H

#include "core/rules.h"

/* Fills rules->fans and rules->crossings. False if memory ran out. */
bool fans_build(Rules *rules);

void fans_drop(Rules *rules);

#endif
