/* Draws pages to print and play on, as SVG: the board, the rules, and pieces to cut out. */
#ifndef REPORT_SHEET_H
#define REPORT_SHEET_H

#include "game/cursor.h"

typedef enum { PAPER_A4, PAPER_LETTER } Paper;

/* Plays a few moves on the cursor, to draw an example. */
void write_sheet(Buffer *out, Cursor *start, Paper paper);

#endif
