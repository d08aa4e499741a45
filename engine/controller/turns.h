/* Moves by people and by bots, in a game that is being played. */
#ifndef CONTROLLER_TURNS_H
#define CONTROLLER_TURNS_H

#include "controller/state.h"

/* Plays a person's legal move, or asks first whether it is meant or agreed to. */
bool turns_propose(Controller *controller, const MoveEffect *effect);

/* For the second seat, under the pie rule. */
/* With nothing asked. */
bool turns_play(Controller *controller, Move move);

void turns_choose(Controller *controller, Player colour);

/* Has the bot that is to act do so. */
bool turns_let_bot_act(Controller *controller, const atomic_bool *stop);

Action do_undo, do_redo;

#endif
