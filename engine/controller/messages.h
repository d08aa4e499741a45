/* Play by message: giving the game's code, and taking one. */
#ifndef CONTROLLER_MESSAGES_H
#define CONTROLLER_MESSAGES_H

#include "controller/state.h"

/* One that continues this game adds its moves to it. Before any other replaces the game, it asks.
 */
bool messages_take_code(Controller *controller, Slice code);

Action do_code;

#endif
