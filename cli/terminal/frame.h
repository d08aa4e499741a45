/* One whole screen: the board, a pane beside it, and below them messages, prompt and buttons. */
#ifndef TERMINAL_FRAME_H
#define TERMINAL_FRAME_H

#include "controller/guide.h"
#include "draw/board_view.h"
#include "terminal/shell.h"

typedef struct {
    BoardLayout board;
    Box pane;
    Box messages;
    int rows;
    bool fits; /* in the window */
} FrameLayout;

/* What there is to show besides the game. */
typedef struct {
    Slice messages;
    Slice page; /* long output, which takes the pane */
    int page_top;
    Slice typed;
    bool asking;
} FrameText;

typedef struct {
    Canvas canvas;
    Buttons buttons;
    int button_row;
    int button_ends[MOST_BUTTONS]; /* the column after each; 0 for one that found no room */
} Frame;

FrameLayout frame_layout(const Shell *shell);

/* The rows of a page that show at once. */
int frame_page_rows(FrameLayout layout);

/* The messages, with the notes and the result, which must not be pushed out either. */
int frame_message_rows(const Shell *shell, Slice messages);

void frame_draw(Frame *frame, const Shell *shell, FrameText text);

/* The line that a click there stands for, or NULL. */
const char *frame_button_at(const Frame *frame, int x, int y);

#endif
