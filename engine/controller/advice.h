/* The verbs that help a player to choose a move, or that show the game and its rules. */
#ifndef CONTROLLER_ADVICE_H
#define CONTROLLER_ADVICE_H

#include "controller/state.h"

/* Does JOB_HINT. */
bool advice_give_hint(Controller *controller, const atomic_bool *stop);

Action do_moves, do_hint, do_threats, do_tutor, do_assist, do_timers, do_history, do_rules, do_note;

#endif
