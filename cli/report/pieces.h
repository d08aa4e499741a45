/* Draws the sheet's later pages: tracks to count on, and pieces to cut out. */
#ifndef REPORT_PIECES_H
#define REPORT_PIECES_H

#include "variant/rules.h"

/* These are in the board's units, so that the pieces fit its spaces at any scale. */
typedef struct {
    double width; /* The width and height leave out the margins. */
    double height;
    double pitch; /* The distance from one page to the next. */
} Pages;

/* Returns how many pages they take. */
int draw_pieces(Buffer *out, const Rules *rules, Pages pages);

/* Says how the pieces are used, in the style of explain_rules. */
void explain_pieces(Buffer *out, const Rules *rules);

#endif
