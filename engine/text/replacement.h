/* Writes a file so that a crash at any moment leaves either the old one or the new, whole. */
#ifndef TEXT_REPLACEMENT_H
#define TEXT_REPLACEMENT_H

#include "text/record.h"

#include <stdio.h>

typedef struct {
    FILE *stream;
    char *target;    /* with links followed */
    char *temporary; /* NULL for a stream, which is added to and not replaced */
} Replacement;

/* A device, a pipe, or a file that the shell has opened for us, as /dev/stdout may be. */
bool path_is_stream(const char *path);

/* These return 0 or an errno. After a successful open, call commit or abandon. */
int replacement_open(Replacement *replacement, const char *path);
int replacement_commit(Replacement *replacement);
void replacement_abandon(Replacement *replacement);

/* Writes a log and commits it. One too large to be read again is EFBIG. */
int replacement_commit_log(Replacement *replacement, const Record *record);

/* Opens, writes and commits. */
int log_save(const Record *record, const char *path);

#endif
