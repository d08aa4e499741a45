/* Puts the settings' lists on the board: walls, growth spaces and fixed starts. */
#ifndef CORE_LAYOUT_H
#define CORE_LAYOUT_H

#include "core/rules.h"

/* Needs rules->settings and rules->board. */
void layout_resolve(Rules *rules, Conflicts *conflicts);

#endif
