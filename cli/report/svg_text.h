/* Lays out text in an SVG document, since SVG cannot fold lines by itself. */
#ifndef REPORT_SVG_TEXT_H
#define REPORT_SVG_TEXT_H

#include "base/buffer.h"

typedef struct {
    double x;
    double y;
    double width;
    double size; /* The font's size. */
} TextBox;

/* Begins the document, with the style that shapes need. Its size is in `unit`s. */
void svg_begin(Buffer *out, double width, double height, const char *unit, const char *title);

/* Folds text, as in words/ink.h, downwards from the box's corner. Returns its height. */
double svg_paragraphs(Buffer *out, TextBox box, Slice text);

/* Draws one line, shrunk to fit, and cut if it would otherwise be too small to read. */
void svg_heading(Buffer *out, TextBox box, bool bold, const char *text);

#endif
