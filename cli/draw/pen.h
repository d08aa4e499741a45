/* Pens are the colours of a terminal's cells. They read on light and dark backgrounds alike. */
#ifndef DRAW_PEN_H
#define DRAW_PEN_H

#include "os/terminal.h"
#include "words/ink.h"

/* The first pens have the numbers of the inks. Each of Blue's pens follows Orange's. */
typedef enum {
    PEN_PLAIN = INK_PLAIN,
    PEN_STRONG = INK_STRONG,
    PEN_FAINT = INK_FAINT,
    PEN_GOOD = INK_GOOD,
    PEN_BAD = INK_BAD,
    PEN_MARK = INK_MARK,
    PEN_ORANGE = INK_ORANGE,
    PEN_BLUE = INK_BLUE,
    PEN_ORANGE_BAND,
    PEN_BLUE_BAND,
    PEN_ORANGE_PALE_BAND,
    PEN_BLUE_PALE_BAND,
    PEN_ORB,
    PEN_ORANGE_BODY, /* This and the rest fill their cells. */
    PEN_BLUE_BODY,
    PEN_ORANGE_PALE_BODY,
    PEN_BLUE_PALE_BODY,
    PEN_ORANGE_HEAD,
    PEN_BLUE_HEAD,
    PEN_BADGE,
    PEN_BETTER,
    PEN_CRASH,
    PEN_NOTED,
    PEN_COUNT,
} Pen;

enum { OWN_COLOUR = -1 };

typedef enum { REGULAR, BOLD, DIM, REVERSE } Emphasis;

/* Colours are numbered among xterm's 256, or among the first 16; or they are the terminal's own. */
typedef struct {
    int fore;
    int back;
    Emphasis emphasis;
} Look;

Look pen_look(Pen pen, bool many_colours);

/* Prints the escape that switches to the pen, if the style has colour. */
void print_pen(FILE *out, const TerminalStyle *style, Pen pen);

static inline const char *glyph_for(const TerminalStyle *style, const char *unicode,
                                    const char *ascii) {
    return style->unicode ? unicode : ascii;
}

static inline Pen pen_for(Pen oranges, Player player) {
    return player == ORANGE ? oranges : oranges + 1;
}

static inline bool pen_fills(Pen pen) {
    return pen >= PEN_ORANGE_BODY || pen == PEN_MARK;
}

#endif
