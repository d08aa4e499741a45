/* Writes the arguments of a command that a report suggests, ready to paste into a shell. */
#ifndef REPORT_SUGGESTION_H
#define REPORT_SUGGESTION_H

#include "config/rules_file.h"
#include "lab/playtest.h"

/*
 * Names the variant's rules, and then adds the arguments, leaving out any --set that they override.
 * A bare "--vary board.size" is given sizes that leave the growth spaces as they are.
 */
void suggestion_write(Buffer *out, const Variant *variant, const char *arguments);

/* Returns a Variant's origin, to free; or NULL for rules that cannot be named again. */
char *origin_of(RulesRequest request);

#endif
