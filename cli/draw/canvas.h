/* A sheet of character cells to draw on in any order. */
#ifndef DRAW_CANVAS_H
#define DRAW_CANVAS_H

#include "os/terminal.h"
#include "picture/shapes.h"
#include "words/ink.h"

enum { CANVAS_COLUMNS = 200, CANVAS_ROWS = 72, GLYPH_SIZE = 9 };

typedef struct {
    char glyph[GLYPH_SIZE]; /* with any accents */
    bool covered;           /* by the wide character before it */
    uint8_t ink;
    uint8_t fore; /* Paints, which go over the ink's colours */
    uint8_t back;
    bool on_board;
    Space space; /* that is drawn here, if it is on the board */
} CanvasCell;

/* Starts as {0}, and grows to hold what is drawn. */
typedef struct {
    int columns;
    int rows;
    CanvasCell cells[CANVAS_ROWS][CANVAS_COLUMNS];
} Canvas;

/* What falls outside the sheet is left out. Each returns the column after the text. */
int canvas_put(Canvas *canvas, int x, int y, Ink ink, const char *text);
int canvas_paint(Canvas *canvas, int x, int y, Ink ink, Paint fore, Paint back, const char *text);

/* Up to `end`, the first column that must stay free. */
int canvas_put_cut(Canvas *canvas, int x, int y, int end, Ink ink, Slice text);

typedef struct {
    int x;
    int y;
    int columns;
    int rows;
} Box;

/*
 * Folds text, as in words/ink.h, into the box. It leaves out the first `skipped` rows, and any
 * beyond the box. Returns the rows of the whole, which are all that it finds if `canvas` is NULL.
 */
int canvas_text(Canvas *canvas, Box box, Slice text, int skipped);

/* Says which space is drawn there, for the mouse. */
void canvas_assign(Canvas *canvas, int x, int y, Space space);
Space canvas_space_at(const Canvas *canvas, int x, int y);

/* Copies another sheet, as far as it has been drawn on and `rows` allows. */
void canvas_copy(Canvas *canvas, int x, int y, const Canvas *from, int rows);

/* Without trailing blanks or a line end. Returns the canvas's columns printed. */
int canvas_print_row(FILE *out, const TerminalStyle *style, const Canvas *canvas, int y,
                     int indent);

#endif
