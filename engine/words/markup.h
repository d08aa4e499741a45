/* Turns the text of ink.h into HTML and SVG, escaping whatever it holds. */
#ifndef WORDS_MARKUP_H
#define WORDS_MARKUP_H

#include "base/buffer.h"

/* Escapes text for an element or an attribute, and drops its inks. */
void markup_escape(Buffer *out, Slice text);

/* Inks become spans, whose classes name them. */
void markup_inline(Buffer *out, Slice text);

/* `attributes` is empty, or begins with a blank. */
void markup_element(Buffer *out, const char *tag, const char *attributes, const char *text);

/* Writes a paragraph for each line, and a list of definitions for the lines with labels. */
void markup_paragraphs(Buffer *out, Slice text);

#endif
