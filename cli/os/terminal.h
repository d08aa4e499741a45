/* What the terminal, or the lack of one, can show. */
#ifndef OS_TERMINAL_H
#define OS_TERMINAL_H

#include <stdbool.h>
#include <stdio.h>

typedef enum { COLOUR_AUTO, COLOUR_ALWAYS, COLOUR_NEVER } ColourChoice;

typedef struct {
    bool colour;
    bool many_colours; /* It has 256 colours, not 8. */
    bool unicode;
    bool is_window; /* It has a size, and somebody is looking at it. */
    int columns;
    int rows;
} TerminalStyle;

TerminalStyle terminal_style(FILE *out, ColourChoice colour, bool ascii);

/* Takes the window's present size, or 80x24 where there is no window. */
void terminal_measure(TerminalStyle *style, FILE *out);

/* Says whether the stream is a terminal that understands more than plain text. */
bool terminal_is_capable(FILE *stream);

/* Waits that long, and returns true if a key or a signal cuts the wait short. */
bool terminal_wait_for_key(int milliseconds);

#endif
