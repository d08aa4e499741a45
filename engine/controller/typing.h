/* Runs one typed line: a verb, a code, a mark or a move. */
#ifndef CONTROLLER_TYPING_H
#define CONTROLLER_TYPING_H

#include "controller/state.h"
#include "game/seats.h"

/* Begins an action, and runs it. */
bool typing_run(Controller *controller, SeatIndex who, Slice line);
/* Takes the answer to the open question, and runs its action again. */
bool typing_answer(Controller *controller, Slice answer);
/* Runs the move as if it had been typed. */
bool typing_run_move(Controller *controller, Move move);

#endif
