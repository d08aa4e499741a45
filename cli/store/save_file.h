/* Keeps a game in a file. A lock keeps other games off it, and a checksum shows an edit. */
#ifndef STORE_SAVE_FILE_H
#define STORE_SAVE_FILE_H

#include "game/record.h"
#include "os/file_lock.h"

/* Starts as {0}. */
typedef struct {
    char *path;        /* It is NULL until a file is claimed. */
    uint64_t checksum; /* It sums the file as it was claimed or last written. */
    FileLock lock;
} SaveFile;

/* These return 0 or an errno, for save_error_text. */

/* The caller must know that the contents may go. `force` accepts a place where locks fail. */
int save_file_claim(SaveFile *file, const char *path, bool force);

/* Claims a new name in that subfolder of the state folder. */
int save_file_claim_new(SaveFile *file, const char *folder);

/* Returns EEXIST if something else has changed the file. */
int save_file_write(SaveFile *file, const Record *record);

/* Claims, writes and releases. */
int save_file_once(const char *path, const Record *record, bool force);

void save_file_release(SaveFile *file);

/* Does what strerror does, in the players' terms. */
const char *save_error_text(int error);

#endif
