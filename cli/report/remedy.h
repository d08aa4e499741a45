/* Says why a variant may have a problem, and what to try next. */
#ifndef REPORT_REMEDY_H
#define REPORT_REMEDY_H

#include "lab/findings.h"

/* Writes a likely cause, unless the finding says it all, and a command. Good news gets neither. */
void remedy_for(Buffer *cause, Buffer *command, const Finding *finding, const Variant *variant);

#endif
