/* Printed text, inks and all, folded into a part of a canvas. */
#ifndef VIEW_TEXT_BOX_H
#define VIEW_TEXT_BOX_H

#include "base/slice.h"
#include "view/canvas.h"

typedef struct {
    int x;
    int y;
    int columns;
    int rows;
} Box;

/* The rows that it takes at that width. */
int text_box_rows(const TerminalStyle *style, Slice text, int columns);

/* Leaves out the first `skipped` rows, and any beyond the box. Returns the rows of the whole. */
int text_box_draw(Canvas *canvas, Box box, const TerminalStyle *style, Slice text, int skipped);

#endif
