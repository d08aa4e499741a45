/* Reads pasted or piped lines, which may be verbs, a code, or any record of a game. */
#ifndef CONTROLLER_PASTING_H
#define CONTROLLER_PASTING_H

#include "controller/state.h"

bool pasting_has_work(const Controller *controller);
/* Does a step of JOB_READ: it takes one line, or finishes the record. */
bool pasting_read(Controller *controller);
/* Drops whatever has not been read. */
void pasting_stop(Controller *controller);

#endif
