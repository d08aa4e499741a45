/* Colours by what they mean, chosen to read on light and dark backgrounds alike. */
#ifndef VIEW_INK_H
#define VIEW_INK_H

#include "core/rules.h"
#include "system/terminal.h"

/* Each of Orange's is followed by Blue's. */
typedef enum {
    INK_PLAIN,
    INK_STRONG,
    INK_FAINT,
    INK_GOOD,
    INK_BAD,
    INK_ORB,
    INK_MARK,
    INK_CRASH,
    INK_ORANGE,
    INK_BLUE,
    INK_ORANGE_BODY,
    INK_BLUE_BODY,
    INK_ORANGE_HEAD,
    INK_BLUE_HEAD,
    INK_COUNT,
} Ink;

/* The escape that switches to it; empty without colour. INK_PLAIN switches back. */
const char *ink_code(const Look *look, Ink ink);

/* The three arguments of a "%s%s%s". */
#define INKED(look, ink, text) ink_code(look, ink), text, ink_code(look, INK_PLAIN)

static inline Ink ink_for(Ink oranges, Player player) {
    return player == ORANGE ? oranges : oranges + 1;
}

#endif
