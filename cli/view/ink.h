/* Colours by what they mean, chosen to read on light and dark backgrounds alike. */
#ifndef VIEW_INK_H
#define VIEW_INK_H

#include "system/terminal.h"
#include "variant/player.h"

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
const char *ink_code(const TerminalStyle *style, Ink ink);

/* The three arguments of a "%s%s%s". */
#define INKED(style, ink, text) ink_code(style, ink), text, ink_code(style, INK_PLAIN)

_Static_assert(INK_BLUE == INK_ORANGE + 1 && INK_BLUE_BODY == INK_ORANGE_BODY + 1 &&
                   INK_BLUE_HEAD == INK_ORANGE_HEAD + 1,
               "each of Blue's follows Orange's");

static inline Ink ink_for(Ink oranges, Player player) {
    return player == ORANGE ? oranges : oranges + 1;
}

#endif
