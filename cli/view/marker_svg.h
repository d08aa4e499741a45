/* What comes and goes on the board, besides the snakes. */
#ifndef VIEW_MARKER_SVG_H
#define VIEW_MARKER_SVG_H

#include "view/board_svg.h"

typedef enum {
    MARKER_CLOSING,
    MARKER_CLOSED,
    MARKER_SPENT_FOR_ORANGE,
    MARKER_SPENT_FOR_BLUE,
    MARKER_PELLET,
    MARKER_ORB,
    MARKER_CRASH,
    MARKER_COUNT,
} Marker;

/* A bit for each. */
unsigned markers_on(const Tile *tile);

void svg_marker(FILE *out, const Rules *rules, Marker marker, Point at);

#endif
