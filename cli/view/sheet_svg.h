/* A page to print and play on, as SVG: the board, pieces to cut out, and the rules. */
#ifndef VIEW_SHEET_SVG_H
#define VIEW_SHEET_SVG_H

#include "game/cursor.h"

typedef enum { PAPER_A4, PAPER_LETTER } Paper;

/* False if memory ran out. */
bool print_sheet_svg(FILE *out, Cursor *start, Paper paper);

#endif
