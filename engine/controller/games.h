/* Begins games, and goes from one to another. */
#ifndef CONTROLLER_GAMES_H
#define CONTROLLER_GAMES_H

#include "controller/controller.h"

/* Begins a game with the same players. It takes the rules over; NULL keeps the present ones. */
bool games_begin(Controller *controller, Rules *rules);
/* Changes the rules of a game that has no moves yet, as a heading asks. */
bool games_use_variant(Controller *controller, Slice name);
/* Goes back from a replay, a review or an exercise to the game as it stands. */
bool games_return(Controller *controller);

/* Returns NULL if memory ran out. */
Rules *games_load_builtin(const char *name);

/* Returns the score with the record's result added, if it has one. */
Score score_with(Score score, const Record *record);

Action do_new, do_rematch, do_play, do_close;

#endif
