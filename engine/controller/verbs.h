/* Holds the verbs in one table, for running them, for `help` and for completion. */
#ifndef CONTROLLER_VERBS_H
#define CONTROLLER_VERBS_H

#include "controller/state.h"

/* Returns the verb of this mode that a typo most likely meant, or NULL. */
const char *verb_nearest(const Controller *controller, Slice typed);
/* Says that there is no such verb, and returns false. */
bool verb_refuse(Controller *controller, Slice typed);
/* Runs the verb, unless it is for another mode or its argument is missing or unwanted. */
bool verb_run(Controller *controller, const Verb *verb, Request request);

#endif
