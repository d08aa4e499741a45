/* Draws a position as an SVG document, with the players, the last move and any result. */
#ifndef REPORT_DIAGRAM_H
#define REPORT_DIAGRAM_H

#include "game/cursor.h"

void write_diagram(Buffer *out, const Cursor *cursor);

#endif
