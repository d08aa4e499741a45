/*
 * Advisory locks. Over NFS, an exclusive one needs a descriptor that is open for writing.
 * These return 0 or an errno: EBUSY if someone else has the lock, and ENOLCK if that is unknown.
 */
#ifndef OS_FILE_LOCK_H
#define OS_FILE_LOCK_H

#include <stdbool.h>

/* Starts as {0}. */
typedef struct {
    bool held;
    int file;
} FileLock;

/* Does not wait. Where there is no file there is nothing to lock, which is no failure. */
int file_lock_try(FileLock *lock, const char *path);

/* Does the same for a file that is open for writing. */
int file_lock_open_file(FileLock *lock, int file);

/* Creates the file if need be, and waits for its lock. */
int file_lock_wait(FileLock *lock, const char *path);

void file_lock_release(FileLock *lock);

#endif
