/* The board in characters: a lattice where the window has room for one, else a compact view. */
#ifndef DRAW_BOARD_TEXT_H
#define DRAW_BOARD_TEXT_H

#include "draw/canvas.h"

enum { LABEL_COLUMNS = 3 };

/* Character cells from one column or row of the board to the next, and around the outer ones. */
typedef struct {
    int across;
    int down;
    int margin_x;
    int margin_y;
    bool lattice;
} TextLayout;

/* `spare_rows` of the window are wanted for what follows. */
TextLayout text_layout_for(const TerminalStyle *style, const Board *board, int spare_rows);

/* With the coordinates. */
int text_layout_columns(TextLayout layout, const Board *board);
int text_layout_rows(TextLayout layout, const Board *board);

void text_board_draw(Canvas *canvas, const TerminalStyle *style, const Scene *scene,
                     TextLayout layout);

#endif
