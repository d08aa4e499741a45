/* Shapes as SVG, in short lines that often recur. They take their colours from the rules of
 * svg_style. */
#ifndef PICTURE_SVG_H
#define PICTURE_SVG_H

#include "picture/shapes.h"

/* About the distance between neighbouring spaces' centres, on either grid. */
enum { SVG_STEP = 50 };

/* Of a board with the coordinates round it. */
Point svg_size(const Board *board);

Point svg_centre(const Board *board, Space space);

/* One step in that direction. */
Point svg_step(const Board *board, Direction direction);

void svg_style(Buffer *out);

/* With the middle of its space at that point. */
void svg_shape(Buffer *out, const Board *board, const Shape *shape, Point at);

void svg_coordinates(Buffer *out, const Board *board);

/* With the coordinates. */
void svg_scene(Buffer *out, const Scene *scene);

/* Round {0, 0}, and within a step of it. */
void svg_sample(Buffer *out, const Board *board, const Tile *tile);

#endif
