/* Moves through a replay and its variations. */
#ifndef CONTROLLER_REPLAYING_H
#define CONTROLLER_REPLAYING_H

#include "controller/controller.h"

/* The move must be legal. It begins a variation, unless the record has it already. */
bool replaying_take_move(Controller *controller, const MoveEffect *effect);

Action do_replay, do_next, do_back, do_turn, do_goto, do_start, do_end;
Action do_variation, do_variations, do_main, do_promote, do_delete;

#endif
