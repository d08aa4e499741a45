/* Keeps the board in place, for as long as the terminal's window has room for it. */
#ifndef TERMINAL_WINDOW_H
#define TERMINAL_WINDOW_H

#include "controller/view.h"
#include "terminal/gesture.h"
#include "terminal/shell.h"

/* Starts to collect what is said, for the first screen. */
void window_open(Shell *shell);
/* Lets boards scroll again, for good. What has not been seen yet is printed. */
void window_close(Shell *shell);
/* Takes the terminal over or gives it back, as its size and the board's allow. */
void window_fit(Shell *shell);

/* The rest do nothing unless the board is in place. */

void window_draw(Shell *shell, Slice typed);
/* Makes the next drawing write every row. */
void window_forget(const Shell *shell);
/* Takes the cursor to an empty row, for a prompt or a word on progress. */
void window_start_line(const Shell *shell);
void window_report_mouse(const Shell *shell, bool on);

void window_say(const Shell *shell, Slice text);
void window_clear_messages(const Shell *shell);

/* Shows the output's page, if it has one. */
void window_open_page(const Shell *shell, const Output *output);
/* Shows more of the page, or closes it at its end. Returns false if none is open. */
bool window_turn_page(const Shell *shell);
void window_close_page(const Shell *shell);

typedef struct {
    const char *line; /* Unless it is NULL, it counts as typed. */
    bool redraw;
    bool acted; /* The controller has had an event, which must be followed up. */
} GestureResult;

/* Does what the mouse and the arrow keys ask. */
GestureResult window_take_gesture(const Shell *shell, Gesture gesture);

#endif
