/* What a person would see of a Terminal, by way of libvterm, and what their mouse would send. */
#ifndef SUPPORT_SCREEN_H
#define SUPPORT_SCREEN_H

#include "support/terminal.h"

typedef struct {
    int x;
    int y;
} Cell;

/* A line for each row, without blanks at its end. */
const char *screen_text(const Terminal *terminal);

/* Waits until the text is on the screen with the cursor showing, and returns the whole screen. */
const char *screen_await(Terminal *terminal, const char *text);

/* Sends the keys, and waits for the text. */
const char *screen_after(Terminal *terminal, const char *keys, const char *text);

/* The first cell of the text, which must be on the screen. */
Cell screen_find(const Terminal *terminal, const char *text);

/* The middle of a space such as "f5", found by the coordinates round the board. */
Cell screen_space(const Terminal *terminal, const char *name);

/* Among xterm's 256 colours; -1 for the terminal's own. */
int screen_background(const Terminal *terminal, Cell cell);

/* These wait until the program asks for the mouse. */
void screen_hover(Terminal *terminal, Cell cell);
void screen_click(Terminal *terminal, Cell cell);

/* Whether the program has asked for the mouse. */
bool screen_has_mouse(const Terminal *terminal);

#endif
