/* Lets people play by message: gives the game's code, and takes one. */
#ifndef CONTROLLER_CODES_H
#define CONTROLLER_CODES_H

#include "controller/controller.h"

/*
 * Takes the code that the text holds. A later state of a game adds its moves to that game. Any
 * other opens as a game of its own, so that no code ever replaces what is stored.
 */
bool codes_take(Controller *controller, Slice text);

Action do_code;

#endif
