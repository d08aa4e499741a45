/* Whether the board is the same for both players. */
#ifndef VARIANT_SYMMETRY_H
#define VARIANT_SYMMETRY_H

#include "variant/rules.h"

/* The first setting that makes it differ, or KEY_NONE. */
Key rules_asymmetric_by(const Rules *rules);

/* Whether left and right can be swapped without changing the board. */
bool rules_mirror_sideways(const Rules *rules);

/* On such a board. */
Space space_mirrored(const Board *board, Space space);

#endif
