/* The parentheses round a variation, as against those round a note or after a number. */
#ifndef IMPORT_BRACKETS_H
#define IMPORT_BRACKETS_H

#include "base/slice.h"

/* Whether a "(" begins a variation, given the rest of its line. */
bool bracket_opens_variation(Slice after);

/* The part of a line before the ")" that closes the variation that it is in; or all of it. */
Slice bracket_contents(Slice line);

#endif
