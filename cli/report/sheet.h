/* Pages to print and play on, as SVG: the board, the rules, and pieces to cut out. */
#ifndef REPORT_SHEET_H
#define REPORT_SHEET_H

#include "game/cursor.h"

typedef enum { PAPER_A4, PAPER_LETTER } Paper;

/* It plays the cursor's game a little way, for an example. */
void write_sheet(Buffer *out, Cursor *start, Paper paper);

#endif
