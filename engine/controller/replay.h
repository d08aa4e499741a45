/* Moving through a replay, its variations and its analysis. */
#ifndef CONTROLLER_REPLAY_H
#define CONTROLLER_REPLAY_H

#include "controller/state.h"

/* The move must be legal. It begins a variation, unless the record has it already. */
bool replay_explore(Controller *controller, Move move);

bool replay_goto(Controller *controller, RecordNode *node);

/* For JOB_ANALYSIS. */
bool replay_analyse(Controller *controller, const atomic_bool *stop, atomic_llong *done);

Action do_next, do_back, do_turn, do_goto, do_start, do_end;
Action do_variation, do_variations, do_main, do_promote, do_delete;
Action do_analyze, do_mistake, do_review;

#endif
