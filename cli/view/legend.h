/* A key to what is on the board, and to nothing that is not. */
#ifndef VIEW_LEGEND_H
#define VIEW_LEGEND_H

#include "picture/scene.h"
#include "view/canvas.h"

typedef enum { BOARD_COMPACT, BOARD_LATTICE, BOARD_PICTURE } BoardKind;

void legend_draw(Canvas *canvas, int x, int y, const TerminalStyle *style, const Scene *scene,
                 BoardKind kind);

#endif
