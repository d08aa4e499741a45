/* Runs one typed line: a verb, a code, a move, or the answer to a question. */
#ifndef CONTROLLER_TYPING_H
#define CONTROLLER_TYPING_H

#include "controller/state.h"

/* If a question is open, the line answers it, and the action that asked is run again. */
bool typing_take_line(Controller *controller, Slice line);
/* Runs the move as if it had been typed. */
bool typing_run_move(Controller *controller, Move move);

#endif
