/* Text folded to a width. */
#ifndef VIEW_PARAGRAPH_H
#define VIEW_PARAGRAPH_H

#include "base/buffer.h"
#include "system/terminal.h"
#include "variant/rules.h"

/* In fewer columns than this, a person is better served without tables. */
enum { NARROW_COLUMNS = 50 };

/* Takes as many whole words as fit off `rest`, or part of one that is too long by itself. */
Slice take_line(Slice *rest, int width);

int paragraph_width(const TerminalStyle *style, int indent);

/* `label` stands before the first line, and the rest are indented by `indent` to match. */
void print_paragraph(FILE *out, const TerminalStyle *style, const char *label, int indent,
                     Slice text);

/* The rules in sentences. */
void print_rules(FILE *out, const TerminalStyle *style, const Rules *rules);

/* One for each of its lines. It destroys the text. */
void print_paragraphs(FILE *out, const TerminalStyle *style, int indent, Buffer *text);

#endif
