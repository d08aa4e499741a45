/* Takes moves back, and plays them again. */
#ifndef CONTROLLER_UNDO_H
#define CONTROLLER_UNDO_H

#include "controller/controller.h"

/* By link, a player may take back only a move of their own that has not been answered. */
bool may_undo(const Controller *controller, SeatIndex who);

Action do_undo, do_redo;

#endif
