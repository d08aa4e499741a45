/* The commands: one table for running them, for `help` and for completion. */
#ifndef CONTROLLER_VERBS_H
#define CONTROLLER_VERBS_H

#include "controller/state.h"

const Verb *verb_named(const Controller *controller, Slice name);

/* The command of this mode that a typo most likely meant, or NULL. */
const char *verb_nearest(const Controller *controller, Slice typed);

/* Says that there is no such command. Always false. */
bool verb_refuse(Controller *controller, Slice typed);

/* Checks the mode and the argument first. */
bool verb_run(Controller *controller, const Verb *verb, Slice argument);

/* Adds a line for each way in which `line` could go on, from its last `word_length` bytes. */
void verbs_complete(Buffer *candidates, const Controller *controller, Slice line, int word_length);

#endif
