/*
 * Draws the board on a terminal. Its spaces stand on an even lattice, and snakes run between them.
 * The layout is the same with colour, without it, and in ASCII.
 */
#ifndef DRAW_LATTICE_H
#define DRAW_LATTICE_H

#include "draw/canvas.h"
#include "os/terminal.h"
#include "picture/scene.h"

/* A pitch is the number of cells from one column of the board to the next, and from row to row. */
typedef struct {
    int across;
    int down;
} Pitch;

#define USUAL_PITCH ((Pitch){4, 2})

/* Returns the widest pitch at which the board fits, or else the tightest that there is. */
Pitch lattice_pitch(const Board *board, int columns, int rows);

/* These include the coordinates. */
int lattice_columns(const Board *board, Pitch pitch);
int lattice_rows(const Board *board, Pitch pitch);

/* Draws the board in the canvas's top left corner. */
void lattice_draw(Canvas *canvas, const TerminalStyle *style, const Scene *scene, Pitch pitch);

/* Returns the space that is nearest to the cell, or NOWHERE if the cell is beside the board. */
Space lattice_space_at(const Board *board, Pitch pitch, int x, int y);

#endif
