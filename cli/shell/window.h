/* Keeps the board in place, for as long as the terminal's window has room for it. */
#ifndef SHELL_WINDOW_H
#define SHELL_WINDOW_H

#include "shell/shell.h"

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
void window_clear_messages(const Shell *shell);

/* Runs a command whose output is long, and shows that as a page beside the board. */
bool window_run_paged(Shell *shell, Action *run, Slice argument);

/* By that many rows, as far as the page goes. Says whether it moved. */
bool window_scroll_page(const Shell *shell, int rows);

/* Shows more of the page, or closes it at its end. False if none is open. */
bool window_turn_page(Shell *shell);

void window_close_page(Shell *shell);

/* The line that a click there stands for, or NULL. */
const char *window_button_at(const Shell *shell, int x, int y);

/* The space that is drawn there, or NOWHERE. */
Space window_space_at(const Shell *shell, int x, int y);

#endif
