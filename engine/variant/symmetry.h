/* The mirror images of a board. */
#ifndef VARIANT_SYMMETRY_H
#define VARIANT_SYMMETRY_H

#include "variant/rules.h"

typedef enum { UNREFLECTED, ACROSS_COLUMNS, ACROSS_ROWS, HALF_TURN, REFLECTIONS } Reflection;

/* Returns NOWHERE if the image is not a space. */
Space space_reflected(const Board *board, Space space, Reflection how);

/* Whether the image has the same walls, growth spaces and goals. Starts are ignored. */
bool rules_are_symmetric(const Rules *rules, Reflection how);

/* Returns the first setting that makes the board differ for the two players, or KEY_NONE. */
Key rules_asymmetric_by(const Rules *rules);

static inline bool rules_mirror_sideways(const Rules *rules) {
    return rules_are_symmetric(rules, ACROSS_COLUMNS);
}

/* The board must mirror sideways. */
static inline Space space_mirrored(const Board *board, Space space) {
    return space_reflected(board, space, ACROSS_COLUMNS);
}

#endif
