/* Draws one whole screen: the board, the panel beside it, and the buttons under the prompt. */
#ifndef TERMINAL_FRAME_H
#define TERMINAL_FRAME_H

#include "draw/lattice.h"
#include "terminal/shell.h"

/* A line is typed in the last rows. They scroll by themselves, so the rest never moves. */
enum { TYPING_ROWS = 2 };

typedef struct {
    Pitch pitch;
    Box panel;
    int columns;
    int rows;  /* These include the prompt and the buttons. */
    bool fits; /* The window has room for it. */
} FrameLayout;

/* A page is long output. It stands beside the board if it can or must, and else covers it. */
typedef struct {
    Buffer text;
    bool needs_board;
    int top; /* This many rows have been scrolled past. */
} Page;

typedef struct {
    Phrase line; /* A click types this. */
    int start;
    int end;
} FrameButton;

typedef struct {
    Canvas canvas;
    FrameLayout layout;
    const Board *board; /* It is NULL while a page covers the board. */
    int button_count;
    FrameButton buttons[MOST_BUTTONS];
} Frame;

FrameLayout frame_layout(const Shell *shell);
Box frame_page_box(FrameLayout layout, const Page *page);

/* Says whether the question fits on the prompt's line. If not, the panel shows it. */
bool question_fits_prompt(const Shell *shell, const View *view);

/* Returns false if the messages do not fit, and so should be a page. */
bool frame_draw(Frame *frame, const Shell *shell, Slice typed, Slice messages, const Page *page);

/* These say what a click at that cell is on. They return NULL and NOWHERE for nothing. */
const char *frame_button_at(const Frame *frame, int x, int y);
Space frame_space_at(const Frame *frame, int x, int y);

#endif
