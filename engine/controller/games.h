/* Goes from one game to another. */
#ifndef CONTROLLER_GAMES_H
#define CONTROLLER_GAMES_H

#include "controller/controller.h"

/*
 * Begins a game with the same players, once the last has been left. It takes the rules over; NULL
 * keeps those that there were.
 */
bool games_begin(Controller *controller, Rules *rules);
/* Changes the rules of a game that has no moves yet, as a heading asks. */
bool games_use_variant(Controller *controller, Slice name);
/* Goes back from a replay, a review or an exercise to the game as it stands. */
bool games_return(Controller *controller);

/* Returns the score with the record's result, if it has one. */
Score score_with(Score score, const Record *record);

Action do_new, do_rematch, do_play, do_close;

#endif
