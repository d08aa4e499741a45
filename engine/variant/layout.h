/* Puts the settings' lists on the board: walls, growth spaces, goals and fixed starts. */
#ifndef VARIANT_LAYOUT_H
#define VARIANT_LAYOUT_H

#include "variant/conflict.h"
#include "variant/rules.h"

/* Needs rules->settings and rules->board. */
void layout_resolve(Rules *rules, Conflicts *conflicts);

#endif
