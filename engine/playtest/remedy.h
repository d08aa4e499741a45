/* Why a variant may have a problem, and what to try. */
#ifndef PLAYTEST_REMEDY_H
#define PLAYTEST_REMEDY_H

#include "playtest/finding.h"

/* Adds a sentence to `cause`, unless the finding says it all, and a command to `command`. Good news
 * gets neither. */
void remedy_for(Buffer *cause, Buffer *command, const Finding *finding, const Variant *variant);

#endif
