/* Text in an SVG document, which does no layout of its own. */
#ifndef REPORT_SVG_TEXT_H
#define REPORT_SVG_TEXT_H

#include "base/buffer.h"

typedef struct {
    double x;
    double y;
    double width;
    double size; /* of the letters */
} TextBox;

/* Begins the document, with the style that shapes need. Its size is in `unit`s. */
void svg_begin(Buffer *out, double width, double height, const char *unit, const char *title);

/* Folds text, as in words/ink.h, downwards from the box's corner. Returns its height. */
double svg_paragraphs(Buffer *out, TextBox box, Slice text);

/* One line, shrunk to fit, and cut where that would make it too small to read. */
void svg_heading(Buffer *out, TextBox box, bool bold, const char *text);

#endif
