/* Says how each space is written on a terminal: in three cells, and sometimes two more beside. */
#ifndef DRAW_SPACE_LABEL_H
#define DRAW_SPACE_LABEL_H

#include "draw/canvas.h"
#include "draw/pen.h"
#include "os/terminal.h"
#include "picture/scene.h"

typedef enum { SIDE_LEFT, SIDE_MIDDLE, SIDE_RIGHT, LABEL_CELLS } LabelSide;

typedef struct {
    char glyph[12];
    Pen pen;
} LabelPart;

typedef struct {
    LabelPart cells[LABEL_CELLS];
    LabelPart aside; /* It shows what a badge covers, where there is room. */
} SpaceLabel;

/* Without `links` between the spaces, a body has arrows that show which way it runs. */
SpaceLabel tile_label(const TerminalStyle *style, Grid grid, const Tile *tile, bool links);

/* Draws the three cells, with the middle one in column `x`. */
void label_draw(Canvas *canvas, int x, int y, const SpaceLabel *label);

/* Returns the pen of a ghost's line. */
Pen ghost_pen(GhostKind kind, Player player);

#endif
