/* Whole SVG documents. */
#ifndef VIEW_PICTURE_H
#define VIEW_PICTURE_H

#include "text/record.h"

#include <stdio.h>

typedef enum { PAPER_A4, PAPER_LETTER } Paper;

/* The position, with the players, the last move, its notes and any result beneath it. */
void print_position_svg(FILE *out, Record *record);

/* A page to print and play on: the board, pieces to cut out, and the rules. */
void print_sheet_svg(FILE *out, const Record *start, Paper paper);

#endif
