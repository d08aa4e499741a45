/* Draws who stood better through a game, as text with inks. */
#ifndef DRAW_GRAPH_H
#define DRAW_GRAPH_H

#include "coach/analysis.h"
#include "os/terminal.h"

/* Writes a graph of some ten lines that fits the window. */
void write_graph(Buffer *out, const Analysis *analysis, const Rules *rules,
                 const TerminalStyle *style);

/* Writes Orange's standing on one line, and on a second a pointer to that ply. */
void write_sparkline(Buffer *out, const Analysis *analysis, int ply, const TerminalStyle *style,
                     int columns);

#endif
