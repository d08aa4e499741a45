/* Paints on a terminal. The board has its own ground, so any background will do. */
#ifndef DRAW_PAINT_H
#define DRAW_PAINT_H

#include "picture/shapes.h"

/* Its number among xterm's 256 colours, or among the first 16; or -1 for the terminal's own. */
int paint_number(Paint paint, bool many_colours);

/* Black or white, whichever reads on it. */
Paint paint_for_text_on(Paint ground);

#endif
