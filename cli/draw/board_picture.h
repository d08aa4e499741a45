/* The board in half blocks. */
#ifndef DRAW_BOARD_PICTURE_H
#define DRAW_BOARD_PICTURE_H

#include "draw/canvas.h"

/* The largest at which the board fits so many character cells, or 0 if there is none. */
int picture_scale(const Board *board, Point room);

/* Without coordinates. */
void picture_draw(Canvas *canvas, Point corner, const Scene *scene, int scale, bool many_colours);

/* A tile by itself, in three cells. */
void picture_draw_sample(Canvas *canvas, Point at, const Tile *tile);

#endif
