/* Puts the settings' lists on the board: walls, growth spaces, goals and fixed starts. */
#ifndef VARIANT_LAYOUT_H
#define VARIANT_LAYOUT_H

#include "variant/conflict.h"
#include "variant/rules.h"

/* rules->settings and rules->board must be filled in first. */
void layout_resolve(Rules *rules, Conflicts *conflicts);

#endif
