/* Draws a scene as SVG, from the ground up. Pages, diagrams and the printed sheet all use this. */
#ifndef PICTURE_DRAWING_H
#define PICTURE_DRAWING_H

#include "picture/scene.h"

/* Draws the board with its coordinates. */
void draw_scene(Buffer *out, const Scene *scene);
/* Draws a tile by itself for a key, centred on {0, 0}. */
void draw_sample(Buffer *out, const Board *board, const Tile *tile);

#endif
