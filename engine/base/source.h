/* A file as clean lines of UTF-8, whatever its encoding and line ends were. */
#ifndef BASE_SOURCE_H
#define BASE_SOURCE_H

#include "base/diagnostics.h"

#include <sys/types.h>

enum { MAX_FILE_BYTES = 16 << 20, MAX_LINE_BYTES = 8 << 10 };

typedef struct {
    char *name;
    Buffer lines; /* each ends with a NUL */
    bool has_tabs;
    Buffer tabbed; /* if so, the same lines with their tabs kept */
    bool built_in;
    bool from_code; /* so it may name no file */
    bool on_disk;   /* then the next two say which file it is */
    dev_t device;
    ino_t inode;
} Source;

/* "-" is standard input. A code serves as a name that no file has, or as all that one holds. A file
 * that cannot be opened is blamed on `named_at`, if it has a file. */
bool source_read(Source *source, const char *path, Spot named_at, Diagnostics *diagnostics);
bool source_from_bytes(Source *source, const char *name, Slice bytes, Diagnostics *diagnostics);

/*
 * Turns bytes into UTF-8. They are UTF-16 if they begin with its byte order mark, and otherwise
 * UTF-8 or, with a warning, Windows-1252. False, with the reason, if they are no text.
 */
bool text_decode(Buffer *text, Slice bytes, const char *name, Diagnostics *diagnostics);

/* Safe on a source that failed to open, or is {0}. */
void source_destroy(Source *source);

/* Moves `line`, which starts as {0}, to the next one. False after the last. */
bool source_next_line(const Source *source, Spot *line);

/* The next line of the same source, where there is known to be one. */
Spot spot_below(Spot line);

/* The line with its tabs, at the same offsets as in `line.text`. */
Slice source_with_tabs(const Source *source, Spot line);

#endif
