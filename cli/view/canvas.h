/* A sheet of character cells to draw on in any order. */
#ifndef VIEW_CANVAS_H
#define VIEW_CANVAS_H

#include "view/ink.h"

enum { CANVAS_COLUMNS = 120, CANVAS_ROWS = 60 };

/* Starts as {0}, and grows to hold what is drawn. */
typedef struct {
    int columns;
    int rows;
    struct {
        char glyph[5];
        uint8_t ink;
    } cells[CANVAS_ROWS][CANVAS_COLUMNS];
} Canvas;

/* One cell for each character. What falls outside the sheet is left out. */
void canvas_put(Canvas *canvas, int x, int y, Ink ink, const char *text);

/* Without trailing blanks or a line end. Returns the canvas's columns printed. */
int canvas_print_row(FILE *out, const TerminalStyle *style, const Canvas *canvas, int y,
                     int indent);

#endif
