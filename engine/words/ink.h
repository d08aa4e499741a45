/*
 * Text for people, which each front end lays out and colours in its own way. A line is a paragraph.
 * One with a tab has a label before that. A control byte switches to an ink, and users' text, being
 * clean, has none.
 */
#ifndef WORDS_INK_H
#define WORDS_INK_H

#include "variant/player.h"

/* These are colours by what they mean. */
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

/* The ink that the character switches to, or INK_COUNT. */
static inline Ink ink_switched_to(int code) {
    return code >= 1 && code <= INK_COUNT ? (Ink)(code - 1) : INK_COUNT;
}

/* The three arguments of a "%s%s%s". */
#define IN_INK(ink, text) ink_switch(ink), text, ink_switch(INK_PLAIN)

/* Each of Blue's follows Orange's. */
static inline Ink ink_for(Ink oranges, Player player) {
    return player == ORANGE ? oranges : oranges + 1;
}

#endif
