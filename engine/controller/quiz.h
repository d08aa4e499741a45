/* Puzzles at the prompt: each move is judged, and answered. */
#ifndef CONTROLLER_QUIZ_H
#define CONTROLLER_QUIZ_H

#include "controller/state.h"

/* Sets up the present puzzle. False if memory ran out. */
bool quiz_pose(Controller *controller);

/* The move must be legal. */
bool quiz_try(Controller *controller, Move move);

/* Once a move has been judged: back to try again, or on to the next puzzle. */
bool quiz_go_on(Controller *controller);

Action do_skip, do_solution;

#endif
