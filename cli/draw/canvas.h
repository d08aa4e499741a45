/* A canvas is a sheet of character cells, to draw on in any order and then print. */
#ifndef DRAW_CANVAS_H
#define DRAW_CANVAS_H

#include "base/slice.h"
#include "draw/pen.h"
#include "os/terminal.h"

enum { CANVAS_COLUMNS = 200, CANVAS_ROWS = 80, GLYPH_SIZE = 9 };

typedef struct {
    char glyph[GLYPH_SIZE]; /* It has room for combining accents. */
    bool covered;           /* The wide character before it takes this cell too. */
    Pen pen;
} CanvasCell;

/* It starts as {0}, and grows to hold what is drawn. */
typedef struct {
    int columns;
    int rows;
    CanvasCell cells[CANVAS_ROWS][CANVAS_COLUMNS];
} Canvas;

typedef struct {
    int x;
    int y;
    int columns;
    int rows;
} Box;

/* Returns the column after the text. What falls outside the sheet is left out. */
int canvas_put(Canvas *canvas, int x, int y, Pen pen, const char *text);

/* Puts one line of text with inks on the box's first row, and cuts off what does not fit. */
void canvas_put_line(Canvas *canvas, Box box, Slice line);

/* Folds text with inks into the box, less its first `skipped` rows. Returns the box below it. */
Box canvas_put_text(Canvas *canvas, Box box, Slice text, int skipped);

/* Prints a row without its trailing blanks or a line end, and returns the columns that it took. */
int canvas_print_row(FILE *out, const TerminalStyle *style, const Canvas *canvas, int y);

/* Returns what is left of the box below its first rows. */
static inline Box box_below(Box box, int rows) {
    return (Box){box.x, box.y + rows, box.columns, box.rows - rows};
}

#endif
