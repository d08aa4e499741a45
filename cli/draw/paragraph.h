/* Folds and prints text with inks (words/ink.h), by the columns that its characters take. */
#ifndef DRAW_PARAGRAPH_H
#define DRAW_PARAGRAPH_H

#include "base/buffer.h"
#include "os/terminal.h"

/* Takes as many whole words as fit off `rest`, or part of one that is too long by itself. */
Slice take_line(Slice *rest, int width);

/* Neighbouring lines that have labels are lined up, where there is room for that. */
void fold_text(Buffer *out, Slice text, int columns);

int count_lines(Slice text);

/* Returns how many rows the text takes once it is folded. */
int folded_rows(Slice text, int columns);

/* Prints the text with its inks as the terminal's colours. */
void print_unfolded(FILE *out, const TerminalStyle *style, Slice text);

/* Does the same, and folds it to the window. */
void print_folded(FILE *out, const TerminalStyle *style, Slice text);

/* Prints the text folded, and destroys it. */
void print_text(FILE *out, const TerminalStyle *style, Buffer *text);

#endif
