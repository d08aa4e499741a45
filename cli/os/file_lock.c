#include "os/file_lock.h"

#include "base/atomic_file.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* Takes `file` over, and closes it unless it gets the lock. */
static int hold(FileLock *lock, int file, int how) {
    if (file < 0) {
        return errno;
    }
    if (flock(file, how) != 0) {
        const int error = errno == EWOULDBLOCK ? EBUSY : ENOLCK;
        close(file);
        return error;
    }
    *lock = (FileLock){true, file};
    return 0;
}

/* Every save makes a new file, so a lock counts only if it is on the one that has the name now. */
static bool is_named(int file, const char *path) {
    struct stat held;
    struct stat named;
    return fstat(file, &held) == 0 && stat(path, &named) == 0 && held.st_ino == named.st_ino;
}

int file_lock_try(FileLock *lock, const char *path) {
    if (access(path, F_OK) != 0 || path_is_stream(path)) {
        return 0;
    }
    /* A shared lock needs only reading, and still shows whether a game has the file. */
    const int error = access(path, W_OK) == 0
                          ? hold(lock, open(path, O_RDWR | O_CLOEXEC), LOCK_EX | LOCK_NB)
                          : hold(lock, open(path, O_RDONLY | O_CLOEXEC), LOCK_SH | LOCK_NB);
    if (error == 0 && !is_named(lock->file, path)) {
        file_lock_release(lock);
        return EBUSY;
    }
    return error;
}

int file_lock_open_file(FileLock *lock, int file) {
    return hold(lock, fcntl(file, F_DUPFD_CLOEXEC, 0), LOCK_EX | LOCK_NB);
}

int file_lock_wait(FileLock *lock, const char *path) {
    return hold(lock, open(path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR), LOCK_EX);
}

void file_lock_release(FileLock *lock) {
    if (lock->held) {
        close(lock->file);
    }
    lock->held = false;
}
