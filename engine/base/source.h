/* Reads a file as clean lines of UTF-8, whatever its encoding and line ends were. */
#ifndef BASE_SOURCE_H
#define BASE_SOURCE_H

#include "base/diagnostics.h"

#include <sys/types.h>

enum { MAX_FILE_BYTES = 16 << 20, MAX_LINE_BYTES = 8 << 10 };

typedef struct {
    char *name;
    Buffer lines;  /* each ends with a NUL */
    Buffer tabbed; /* the same lines with their tabs kept; empty if they have none */
    bool built_in;
    bool from_code; /* A code comes from someone else, so it may not extend a file. */
    bool on_disk;   /* If so, `device` and `inode` identify the file. */
    dev_t device;
    ino_t inode;
} Source;

/* The path may be "-" or a code. A failure to open it is blamed on `named_at`, if that is given. */
bool source_read(Source *source, const char *path, Spot named_at, Diagnostics *diagnostics);
bool source_from_bytes(Source *source, const char *name, Slice bytes, Diagnostics *diagnostics);

/* Converts from UTF-16 with a byte order mark, from UTF-8 or, with a warning, from Windows-1252. */
bool text_decode(Buffer *text, Slice bytes, const char *name, Diagnostics *diagnostics);

/* Accepts a source that failed to open, or is {0}. */
void source_destroy(Source *source);

/* Moves `line`, which starts as {0}, to the next one. Returns false after the last. */
bool source_next_line(const Source *source, Spot *line);

/* Returns the next line of the same source, which must have one. */
Spot spot_below(Spot line);

/* Returns the line with its tabs, at the same offsets as in `line.text`. */
Slice source_with_tabs(const Source *source, Spot line);

#endif
