/* Two variants side by side, by what their settings come to on the board. */
#ifndef VARIANT_COMPARE_H
#define VARIANT_COMPARE_H

#include "variant/rules.h"

/* Two lists that name the same spaces in different ways do not differ. */
bool rules_differ_in(const Rules *a, const Rules *b, Key key);
bool rules_play_alike(const Rules *a, const Rules *b);

/* Says whether the same list gives more or fewer growth spaces, or larger ones, on the other board.
 */
bool rules_shift_growth(const Rules *rules, const Rules *base);

/* Says how, if it does; and returns whether it does. */
bool rules_explain_growth_shift(Buffer *out, const Rules *rules, const Rules *base);

#endif
