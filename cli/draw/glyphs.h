/* How each thing on the board is written on a terminal. */
#ifndef DRAW_GLYPHS_H
#define DRAW_GLYPHS_H

#include "draw/canvas.h"

/* A middle of one or two characters, with one or none on either side. */
typedef struct {
    char left[5];
    char middle[8];
    char right[5];
    Ink ink;
    Ink right_ink;
} Glyph;

/* `lattice` says that lines already show the spaces, and links the way that bodies run. */
Glyph tile_glyph(const TerminalStyle *style, Grid grid, const Tile *tile, bool lattice);

/* Apart from the board, from its left side on. */
void glyph_draw(Canvas *canvas, int x, int y, Glyph glyph);

/* One character wide, to stand between two segments. `bold` is for the last move. */
const char *link_glyph(const TerminalStyle *style, Grid grid, Direction direction, bool bold);

#endif
