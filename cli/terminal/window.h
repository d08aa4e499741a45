/* Keeps the board in place, for as long as the terminal's window has room for it. */
#ifndef TERMINAL_WINDOW_H
#define TERMINAL_WINDOW_H

#include "terminal/gesture.h"
#include "terminal/shell.h"

/* From now on it collects what is said, for the first screen. Without memory, boards scroll. */
void window_open(Shell *shell);

/* Lets boards scroll again, for good. What has not been seen yet is printed. */
void window_close(Shell *shell);

/* Takes the terminal over or gives it back, as its size and the board's allow. */
void window_fit(Shell *shell);

/* The rest do nothing unless the board is in place. */

void window_draw(Shell *shell, Slice typed, bool asking);

/* Has the next drawing write every row. */
void window_forget(const Shell *shell);

/* Takes the cursor to an empty row, for a prompt or a word on progress. */
void window_start_line(const Shell *shell);

void window_report_mouse(const Shell *shell, bool on);
void window_say(const Shell *shell, Slice text);
void window_clear_messages(const Shell *shell);

/* Shows long text, if there is any, beside the board. */
void window_open_page(Shell *shell, Slice text, bool at_its_end);

/* Shows more of the page, or closes it at its end. False if none is open. */
bool window_turn_page(Shell *shell);

void window_close_page(const Shell *shell);

typedef struct {
    const char *line; /* to be taken as if it had been typed; or NULL */
    bool redraw;
    bool acted; /* the controller has had an event, which must be followed up */
} GestureResult;

/* What the mouse and the arrow keys do. While a question is open, only buttons and page respond. */
GestureResult window_take_gesture(Shell *shell, Gesture gesture, bool asking);

#endif
