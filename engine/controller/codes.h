/* Play by message: giving the game's code, and taking one. */
#ifndef CONTROLLER_CODES_H
#define CONTROLLER_CODES_H

#include "controller/state.h"

/* One that continues this game adds its moves to it. Any other replaces the game, having asked if
 * that is under way. */
bool codes_take(Controller *controller, Slice code);

Action do_code;

#endif
