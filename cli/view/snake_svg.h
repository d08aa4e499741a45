/* Snakes that look like snakes. */
#ifndef VIEW_SNAKE_SVG_H
#define VIEW_SNAKE_SVG_H

#include "view/board_svg.h"

void svg_snake(FILE *out, const Position *position, Player player);

/* Facing along `facing`, which may be of any length. */
void svg_head(FILE *out, Player player, Point at, Point facing);

/* One for each segment: round for Orange and square for Blue, so that they differ in grey too. */
void svg_spot(FILE *out, Player player, Point at);

#endif
