/* Messages on standard error, and the statuses that go with them. */
#ifndef OS_SAY_H
#define OS_SAY_H

#include "base/diagnostics.h"

#include <stdio.h>

typedef enum {
    STATUS_DONE = 0,
    STATUS_FAILED = 1,
    STATUS_USAGE = 2,
    STATUS_INTERRUPTED = 130,
} Status;

/* Each says one line after "slither: ", with any control characters in it made harmless. */
PRINTF_LIKE(1) void say_note(const char *format, ...);
PRINTF_LIKE(1) Status say_failure(const char *format, ...);
PRINTF_LIKE(1) Status say_misuse(const char *format, ...);

/* Says the same as say_misuse, and returns false. */
PRINTF_LIKE(1) bool say_refusal(const char *format, ...);

/* Prints the diagnostics, and empties them for further use. */
void say_diagnostics(Diagnostics *diagnostics);

/* Prints the text, and destroys it. */
void print_buffer(FILE *out, Buffer *text);

/* Prints a line with control characters made harmless, as a path or other raw text needs. */
PRINTF_LIKE(2) void print_clean_line(FILE *out, const char *format, ...);

/* From now on these lines go to `buffer` too, or only there; NULL ends that. */
void say_copy_to(Buffer *buffer, bool only);

#endif
