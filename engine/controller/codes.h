/* Lets people play by message: gives the game's code, and takes one. */
#ifndef CONTROLLER_CODES_H
#define CONTROLLER_CODES_H

#include "controller/controller.h"

/*
 * Takes the code in the text. If it is a later state of a known game, its moves are added to that
 * game. Otherwise it opens as a game of its own, so that no code replaces what is stored.
 */
bool codes_take(Controller *controller, Slice text);

Action do_code;

#endif
