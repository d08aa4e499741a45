/* The board as vector drawing. Neighbouring spaces' centres are SVG_STEP apart, on either grid. */
#ifndef VIEW_BOARD_SVG_H
#define VIEW_BOARD_SVG_H

#include "picture/scene.h"

enum { SVG_STEP = 50 };

typedef struct {
    double x;
    double y;
} Point;

/* From {0, 0}, with the coordinates round it. */
Point svg_board_size(const Board *board);
Point svg_centre(const Board *board, Space space);

/* One step in that direction. */
Point svg_step(const Board *board, Direction direction);

/* A space's outline, as an element that the caller ends, after adding attributes. */
void svg_open_space(FILE *out, const Board *board, Point centre);

void svg_coordinates(FILE *out, const Board *board);

/* The spaces, walls, growth spaces and coordinates. */
void svg_ground(FILE *out, const Scene *scene);

#endif
