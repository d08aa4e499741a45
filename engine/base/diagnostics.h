/* Errors and warnings as values: what is wrong, where, and how to mend it. */
#ifndef BASE_DIAGNOSTICS_H
#define BASE_DIAGNOSTICS_H

#include "base/buffer.h"

typedef enum { SEVERITY_NOTE, SEVERITY_WARNING, SEVERITY_ERROR } Severity;

/* A place in some input, which borrows its strings. Trailing members may be left out. */
typedef struct {
    const char *file;
    int line;
    const char *text; /* the whole line */
    const char *at;   /* into `text` */
} Spot;

/* The messages so far, which start as {0}. */
typedef struct {
    Buffer text;        /* every message, ready to print */
    Buffer first_error; /* on one line, with its line number but not its file */
    int errors;
    int warnings;
    bool out_of_memory; /* so the errors may be no fault of the input */
} Diagnostics;

PRINTF_LIKE(4)
void diagnose(Diagnostics *diagnostics, Severity severity, Spot spot, const char *format, ...);

/* These report an error and return false, so that a reader can return their result. */
PRINTF_LIKE(3) bool diagnose_error(Diagnostics *diagnostics, Spot spot, const char *format, ...);
bool diagnose_no_memory(Diagnostics *diagnostics);

void diagnostics_destroy(Diagnostics *diagnostics);

static inline Spot spot_at(Spot line, const char *at) {
    line.at = at;
    return line;
}

/* Keeps only the file and the line's number, so that the spot can outlive the line's text. */
static inline Spot spot_of_line(Spot line) {
    return (Spot){line.file, .line = line.line};
}

static inline Spot spot_in_file(const char *file) {
    return (Spot){.file = file};
}

#endif
