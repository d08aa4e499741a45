/*
 * Marks up text for people, which each front end lays out and colours in its own way. A line is a
 * paragraph, and anything before a tab in it is its label. A control byte switches to an ink;
 * users' text is cleaned, so it has none.
 */
#ifndef WORDS_INK_H
#define WORDS_INK_H

#include "variant/player.h"

/* An ink names a colour by what it means. */
typedef enum {
    INK_PLAIN,
    INK_STRONG,
    INK_FAINT,
    INK_GOOD,
    INK_BAD,
    INK_MARK,
    INK_ORANGE,
    INK_BLUE,
    INK_COUNT,
} Ink;

_Static_assert(INK_COUNT < '\t', "an ink's byte is no tab");

static inline const char *ink_switch(Ink ink) {
    static const char *const bytes[INK_COUNT] = {"\1", "\2", "\3", "\4", "\5", "\6", "\7", "\10"};
    return bytes[ink];
}

/* Returns the ink that the character switches to, or INK_COUNT. */
static inline Ink ink_switched_to(int code) {
    return code >= 1 && code <= INK_COUNT ? (Ink)(code - 1) : INK_COUNT;
}

/* Expands to the three arguments of a "%s%s%s". */
#define IN_INK(ink, text) ink_switch(ink), text, ink_switch(INK_PLAIN)

/* Given an ink of Orange's, returns the player's. Each of Blue's comes just after Orange's. */
static inline Ink ink_for(Ink oranges, Player player) {
    return player == ORANGE ? oranges : oranges + 1;
}

#endif
