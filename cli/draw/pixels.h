/*
 * A board as square pixels, two to a character cell. Turned by an eighth, diamonds are squares, so
 * on either grid a space is a square of lanes, and whatever is drawn is rectangles of them.
 */
#ifndef DRAW_PIXELS_H
#define DRAW_PIXELS_H

#include "draw/canvas.h"

/* Pixels from one column or row of the board to the next. */
enum { SMALLEST_SCALE = 2, LARGEST_SCALE = 8 };

/* Lanes from `low` up to but not with `high`: [0] towards direction 0, and [1] towards direction 1.
 */
typedef struct {
    int low[2];
    int high[2];
} Lanes;

typedef struct {
    const Board *board;
    int scale;
    int lanes;
    uint8_t paints[2 * CANVAS_ROWS][CANVAS_COLUMNS];
} Pixels;

/* In character cells. */
Point pixels_size(const Board *board, int scale);

/* The character cell in the middle of the place. */
Point pixels_centre(const Board *board, int scale, Place place);

/* The board must fit a canvas at that scale. */
void pixels_init(Pixels *pixels, const Board *board, int scale);

/* A square of that many lanes in the middle of a space. */
Lanes pixels_square(const Pixels *pixels, int lanes);

/* From such a square to the space's edge, with the square itself. */
Lanes pixels_arm(const Pixels *pixels, int lanes, Direction direction);

void pixels_fill(Pixels *pixels, Space space, Lanes area, Paint paint);

/* What has been painted in the middle of the space. */
Paint pixels_middle(const Pixels *pixels, Space space);

/* With its top left corner at `corner`. */
void pixels_draw(const Pixels *pixels, Canvas *canvas, Point corner, bool many_colours);

#endif
