/* Why a variant may have a problem, and what to try. */
#ifndef LAB_REMEDY_H
#define LAB_REMEDY_H

#include "lab/finding.h"

/* Adds a sentence to `cause`, unless the finding says it all, and a command to `command`. Good news
 * gets neither. */
void remedy_for(Buffer *cause, Buffer *command, const Finding *finding, const Variant *variant);

#endif
