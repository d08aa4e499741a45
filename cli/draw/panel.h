/* Draws what stands beside a board. A function that takes a box returns what is left of it. */
#ifndef DRAW_PANEL_H
#define DRAW_PANEL_H

#include "draw/canvas.h"
#include "os/terminal.h"
#include "picture/scene.h"
#include "words/status.h"

enum { PANEL_GAP = 2, NARROWEST_PANEL = 27 };

/* Draws the variant and the turn, the players, and any rule that is about to matter. */
Box panel_draw_status(Canvas *canvas, Box box, const TerminalStyle *style, const Scene *scene,
                      const GameStatus *status);

/* Draws as much as fits of the compass, and of a key to what is on the board. */
Box panel_draw_key(Canvas *canvas, Box box, const TerminalStyle *style, const Scene *scene);
int panel_key_rows(const Scene *scene, int columns);

/* Prints a board and its panel as text, leaving `spare_rows` of a window for what follows. */
void print_board(FILE *out, const TerminalStyle *style, const Scene *scene,
                 const GameStatus *status, int spare_rows);

/* Does the same for the cursor's position, with nothing marked on it. */
void print_plain_board(FILE *out, const TerminalStyle *style, const Cursor *cursor, int spare_rows);

#endif
