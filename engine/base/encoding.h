/* Turns whatever bytes people bring into UTF-8 that is safe to print. */
#ifndef BASE_ENCODING_H
#define BASE_ENCODING_H

#include "base/buffer.h"
#include "base/slice.h"

/*
 * Adds one line, read as UTF-8 or, failing that, as Windows-1252. Tabs and unusual blanks become
 * spaces, invisible marks go, and control characters become U+FFFD.
 */
void buffer_add_clean(Buffer *buffer, Slice line);

/* The same bytes but for tabs, which stay, since they part the cells of a table. */
void buffer_add_clean_with_tabs(Buffer *buffer, Slice line);

/* Converts a whole file. A stray byte or half of a pair becomes U+FFFD. */
void buffer_add_utf16(Buffer *buffer, Slice bytes, bool big_endian);

/* Takes the first character off `text`, which is not empty. -1, and one byte, if it is not UTF-8.
 */
int utf8_take(Slice *text);

int utf8_length(Slice text);

#endif
