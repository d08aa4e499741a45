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

/* Whether it names a device, a pipe, or a file that the shell opened, as /dev/stdout may. */
bool path_is_stream(const char *path);

/* These return 0 or an errno. After a successful open, call commit or abandon. */
int atomic_file_open(AtomicFile *file, const char *path);
int atomic_file_commit(AtomicFile *file);
void atomic_file_abandon(AtomicFile *file);

#endif
