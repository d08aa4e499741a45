/* The sheet's later pages: tracks to count on, and pieces to cut out. */
#ifndef VIEW_SHEET_PIECES_H
#define VIEW_SHEET_PIECES_H

#include "base/buffer.h"
#include "view/board_svg.h"

/* In the board's units, so that pieces fit its spaces at any scale. */
typedef struct {
    Point size;   /* within the margins */
    double pitch; /* from one page to the next */
} Pages;

/* Returns the pages that they take, and draws them too if there is somewhere to. */
int sheet_pieces_lay(FILE *out, const Rules *rules, Pages pages);

/* How they are used, in lines as explain_rules writes them. */
void sheet_pieces_explain(Buffer *out, const Rules *rules);

#endif
