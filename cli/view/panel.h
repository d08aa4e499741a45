/* What stands beside the board: the players, a compass, and a key to what is on view. */
#ifndef VIEW_PANEL_H
#define VIEW_PANEL_H

#include "view/canvas.h"
#include "view/scene.h"

enum { PANEL_COLUMNS = 38, NARROW_PANEL_COLUMNS = 27 };

/* A `narrow` one has its key below the compass, not beside it. */
void panel_draw(Canvas *canvas, const TerminalStyle *style, const Scene *scene, bool lattice,
                bool narrow);

#endif
