/* Compares two variants by what their settings come to on the board. */
#ifndef VARIANT_COMPARE_H
#define VARIANT_COMPARE_H

#include "variant/rules.h"

/* Two lists that name the same spaces in different ways do not differ. */
bool rules_differ_in(const Rules *a, const Rules *b, Key key);
bool rules_play_alike(const Rules *a, const Rules *b);

/* Whether the same growth.spaces gives other numbers or sizes of them on the other board. */
bool rules_shift_growth(const Rules *rules, const Rules *base);

/* Returns the same, and if it is true writes a sentence that says how. */
bool rules_explain_growth_shift(Buffer *out, const Rules *rules, const Rules *base);

#endif
