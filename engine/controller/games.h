/* Going from one game to another, and between play and replay. */
#ifndef CONTROLLER_GAMES_H
#define CONTROLLER_GAMES_H

#include "controller/state.h"

/* Takes the cursor over, in place of any game that it had. Bots keep their seats. */
void controller_open(Controller *controller, Cursor *cursor);

/* Asks the front end, and tells it. False if the game is not to be left after all. */
bool games_leave(Controller *controller, bool to_replay_it);

/* A new game with the same players, once the last has been left. It takes the rules over; NULL
 * keeps them. */
bool games_begin(Controller *controller, Rules *rules);

/* For a game that has no moves yet. */
bool games_use_variant(Controller *controller, Slice name);

Action do_new, do_rematch, do_play, do_replay;

#endif
