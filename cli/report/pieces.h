/* The sheet's later pages: tracks to count on, and pieces to cut out. */
#ifndef REPORT_PIECES_H
#define REPORT_PIECES_H

#include "variant/rules.h"

/* In the board's units, so that pieces fit its spaces at any scale. */
typedef struct {
    double width; /* within the margins, as is the next */
    double height;
    double pitch; /* from one page to the next */
} Pages;

/* Returns the pages that they take. */
int draw_pieces(Buffer *out, const Rules *rules, Pages pages);

/* How they are used, in lines as explain_rules writes them. */
void explain_pieces(Buffer *out, const Rules *rules);

#endif
