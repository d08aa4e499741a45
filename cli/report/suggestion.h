/* Writes the arguments of a command that a report suggests, so that they can be pasted into a
 * shell. */
#ifndef REPORT_SUGGESTION_H
#define REPORT_SUGGESTION_H

#include "config/rules_file.h"
#include "lab/playtest.h"

/*
 * Writes what names the variant's rules, and then the further arguments. A setting that those
 * name is not also set. "--vary board.size" gets sizes that leave the growth spaces as they are.
 */
void suggestion_write(Buffer *out, const Variant *variant, const char *arguments);

/* Returns a Variant's origin, to free; or NULL for rules that cannot be named again. */
char *origin_of(RulesRequest request);

#endif
