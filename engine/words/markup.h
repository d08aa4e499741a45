/* Text as in ink.h, for HTML and SVG. Whatever it holds stays text. */
#ifndef WORDS_MARKUP_H
#define WORDS_MARKUP_H

#include "base/buffer.h"

/* For an element or an attribute. Inks are dropped. */
void markup_escape(Buffer *out, Slice text);

/* Inks become spans, whose classes name them. */
void markup_inline(Buffer *out, Slice text);

/* `attributes` is empty, or begins with a blank. */
void markup_element(Buffer *out, const char *tag, const char *attributes, const char *text);

/* A paragraph for each line, and a list of definitions for those with labels. */
void markup_paragraphs(Buffer *out, Slice text);

#endif
