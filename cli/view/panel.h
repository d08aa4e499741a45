/* What stands beside the board: the players, a compass, and a key to what is on view. */
#ifndef VIEW_PANEL_H
#define VIEW_PANEL_H

#include "view/canvas.h"
#include "view/scene.h"

enum { PANEL_COLUMNS = 38 };

void panel_draw(Canvas *canvas, const Look *look, const Scene *scene, bool lattice);

#endif
