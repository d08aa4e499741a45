/* A position as an SVG document. */
#ifndef VIEW_POSITION_SVG_H
#define VIEW_POSITION_SVG_H

#include "picture/scene.h"

/* With the players, the last move, its notes and any result beneath it. */
void print_position_svg(FILE *out, const Cursor *cursor);

/* All that goes on top of svg_ground. */
void svg_pieces(FILE *out, const Scene *scene);

#endif
