/* Takes moves from people and from bots, in a game that is being played. */
#ifndef CONTROLLER_PLAYING_H
#define CONTROLLER_PLAYING_H

#include "controller/controller.h"

/* Plays that seat's legal move, or first asks whether it is meant or agreed to. */
bool playing_take_move(Controller *controller, SeatIndex who, const MoveEffect *effect);
/* Takes that colour for the second seat, under the pie rule. */
bool playing_choose(Controller *controller, SeatIndex who, Player colour);

/* Does JOB_BOT. */
bool playing_let_bot_act(Controller *controller, const atomic_bool *stop);

Action do_choose, do_resign, do_draw;

#endif
