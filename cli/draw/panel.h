/* What stands beside the board: the players, a compass, and a key to what is on view. */
#ifndef DRAW_PANEL_H
#define DRAW_PANEL_H

#include "draw/canvas.h"
#include "words/status.h"

typedef enum { BOARD_COMPACT, BOARD_LATTICE, BOARD_PICTURE } BoardKind;

enum { PANEL_COLUMNS = 38, NARROW_PANEL_COLUMNS = 27, PANEL_GAP = 3 };

/* With fewer columns than PANEL_COLUMNS, it has its key below the compass, not beside it. */
void panel_draw(Canvas *canvas, const TerminalStyle *style, const Scene *scene,
                const GameStatus *status, BoardKind kind, int columns);

#endif
