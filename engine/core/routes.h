/*
 * Where every move leads from every space, found when the rules load by running step.h on an
 * empty board. Move generation need then work out only those moves that meet something.
 */
#ifndef CORE_ROUTES_H
#define CORE_ROUTES_H

#include "core/rules.h"

/* Fills rules->routes, routes_from and hazards. False if memory ran out. */
bool routes_build(Rules *rules);

#endif
