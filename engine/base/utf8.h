/* Measures UTF-8 text, and makes it safe to print. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include "base/buffer.h"

/*
 * Adds one line. Tabs and unusual blanks become spaces, invisible marks go, and control characters
 * and bytes that are not UTF-8 become U+FFFD.
 */
void buffer_add_clean(Buffer *buffer, Slice line);

/* Does the same but keeps tabs, which separate the cells of a table. */
void buffer_add_clean_with_tabs(Buffer *buffer, Slice line);

/* Takes the first character off text that is UTF-8 and not empty. */
int utf8_take(Slice *text);

int utf8_length(Slice text);

/* These count columns on a terminal. */
int character_width(int code);
int text_width(Slice text);

/* These work as snprintf does, but cut what does not fit between characters. */
PRINTF_LIKE(3) void text_format(char *to, size_t size, const char *format, ...);
__attribute__((format(printf, 3, 0))) void text_vformat(char *to, size_t size, const char *format,
                                                        va_list arguments);

/* Fills an array of up to 1 KiB with as much of the text as fits, cleaned. */
void text_copy(char *to, size_t size, Slice text);

#endif
