/* Draws who stood better through a game, as text with inks. */
#ifndef DRAW_GRAPH_H
#define DRAW_GRAPH_H

#include "coach/analysis.h"

/* Writes a graph of some ten lines, in up to that many columns. */
void write_graph(Buffer *out, const Analysis *analysis, const Rules *rules, bool unicode,
                 int columns);

/* Writes Orange's standing on one line, and on a second a pointer to that ply. */
void write_sparkline(Buffer *out, const Analysis *analysis, int ply, bool unicode, int columns);

#endif
