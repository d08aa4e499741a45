/* The board on a terminal: a lattice where the window has room for one, else a compact view. */
#ifndef VIEW_BOARD_TEXT_H
#define VIEW_BOARD_TEXT_H

#include "view/canvas.h"
#include "view/scene.h"

/* `spare_rows` of the window are wanted for what follows. */
void print_board(FILE *out, const TerminalStyle *style, const Scene *scene, int spare_rows);

#endif
