/* The board on a terminal, as a picture where it can be and else as text, with its panel. */
#ifndef DRAW_BOARD_VIEW_H
#define DRAW_BOARD_VIEW_H

#include "draw/board_text.h"
#include "draw/panel.h"

typedef struct {
    BoardKind kind;
    int scale; /* of a picture */
    TextLayout text;
    int columns; /* with the coordinates */
    int rows;
} BoardLayout;

/* It leaves room for the panel beside it and `spare_rows` below, if it can. */
BoardLayout board_layout(const TerminalStyle *style, const Board *board, int spare_rows);

/* In the top left corner. */
void board_draw(Canvas *canvas, const TerminalStyle *style, const Scene *scene, BoardLayout layout);

/* Without a `status`, it is that of the scene's own game. */
void print_board(FILE *out, const TerminalStyle *style, const Scene *scene,
                 const GameStatus *status, int spare_rows);

#endif
