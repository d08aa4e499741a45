/* Writes a file so that a crash at any moment leaves either the old one or the new, whole. */
#ifndef BASE_ATOMIC_FILE_H
#define BASE_ATOMIC_FILE_H

#include <stdbool.h>
#include <stdio.h>

typedef struct {
    FILE *stream;
    char *target;    /* with links followed */
    char *temporary; /* NULL for a stream, which is added to and not replaced */
} AtomicFile;

/* A device, a pipe, or a file that the shell has opened for us, as /dev/stdout may be. */
bool path_is_stream(const char *path);

/* These return 0 or an errno. After a successful open, call commit or abandon. */
int atomic_file_open(AtomicFile *file, const char *path);
int atomic_file_commit(AtomicFile *file);
void atomic_file_abandon(AtomicFile *file);

#endif
