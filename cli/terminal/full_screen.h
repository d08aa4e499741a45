/* The terminal's alternate screen, on which only the rows that change are written. */
#ifndef TERMINAL_FULL_SCREEN_H
#define TERMINAL_FULL_SCREEN_H

#include "base/buffer.h"
#include "draw/canvas.h"

/* The last rows, where a line is typed. They scroll by themselves, so the rest never moves. */
enum { TYPING_ROWS = 2 };

/* Starts as {0}. */
typedef struct {
    int rows; /* in use; 0 if nothing is known of what the terminal shows */
    int columns;
    Buffer shown[CANVAS_ROWS];
} FullScreen;

void full_screen_enter(void);

/* Puts the terminal back as it was. */
void full_screen_leave(FullScreen *screen);

/* Has the next showing start from a clear screen. */
void full_screen_forget(FullScreen *screen);

/* Shows that many rows of the canvas, but for the first typing row. The cursor stays put. */
void full_screen_show(FullScreen *screen, const TerminalStyle *style, const Canvas *canvas,
                      int rows);

/* Empties the first typing row, and takes the cursor there. */
void full_screen_start_line(FullScreen *screen);

void full_screen_report_mouse(bool on);

#endif
