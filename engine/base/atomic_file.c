#include "base/atomic_file.h"

#include "base/buffer.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_ATTEMPTS = 1000 };

static int folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash + 1 - path) : 0;
}

/* The file goes in the target's folder, since renaming is atomic only within one file system. */
static int create_temporary(AtomicFile *file) {
    int descriptor = -1;
    errno = EEXIST;
    for (int attempt = 0; descriptor < 0 && errno == EEXIST && attempt < MOST_ATTEMPTS; attempt++) {
        Buffer name = {0};
        buffer_printf(&name, "%.*s.saving-%ld-%d", folder_length(file->target), file->target,
                      (long)getpid(), attempt);
        free(file->temporary);
        file->temporary = buffer_release(&name);
        if (!file->temporary) {
            errno = ENOMEM;
            return -1;
        }
        descriptor = open(file->temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    }
    return descriptor;
}

static void release(AtomicFile *file) {
    free(file->target);
    free(file->temporary);
    *file = (AtomicFile){0};
}

/* Returns standard output or standard error if it is open on the file, and otherwise -1. */
static int standard_stream_on(const struct stat *file) {
    for (int stream = STDOUT_FILENO; stream <= STDERR_FILENO; stream++) {
        struct stat open_file;
        if (fstat(stream, &open_file) == 0 && open_file.st_dev == file->st_dev &&
            open_file.st_ino == file->st_ino) {
            return stream;
        }
    }
    return -1;
}

bool path_is_stream(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 &&
           (!S_ISREG(status.st_mode) || standard_stream_on(&status) >= 0 ||
            slice_starts(slice_of(path), "/dev/fd/") || slice_starts(slice_of(path), "/proc/"));
}

/* Pass the result of open or dup at once, while errno still says why it failed. */
static int attach_stream(AtomicFile *file, int descriptor) {
    file->stream = descriptor >= 0 ? fdopen(descriptor, "w") : NULL;
    if (file->stream) {
        return 0;
    }
    const int error = errno;
    if (descriptor >= 0) {
        close(descriptor);
        atomic_file_abandon(file);
    } else {
        release(file);
    }
    return error;
}

int atomic_file_open(AtomicFile *file, const char *path) {
    *file = (AtomicFile){0};
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (exists && path_is_stream(path)) {
        const int standard = standard_stream_on(&old);
        return attach_stream(file, standard >= 0 ? dup(standard)
                                                 : open(path, O_WRONLY | O_APPEND | O_CLOEXEC));
    }
    /* Renaming would replace even a file that its owner has made read-only. */
    if (exists && access(path, W_OK) != 0) {
        return errno;
    }
    file->target = exists ? realpath(path, NULL) : strdup(path);
    const int descriptor = file->target ? create_temporary(file) : -1;
    if (exists && descriptor >= 0) {
        fchmod(descriptor, old.st_mode & 0777); /* Not every file system has modes to keep. */
    }
    return attach_stream(file, descriptor);
}

void atomic_file_abandon(AtomicFile *file) {
    if (file->stream) {
        fclose(file->stream);
    }
    if (file->temporary) {
        unlink(file->temporary);
    }
    release(file);
}

/* Makes the rename durable. Where a folder cannot be synced, the file is whole all the same. */
static void sync_folder(char *path) {
    path[folder_length(path)] = '\0';
    const int folder = open(path[0] ? path : ".", O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

int atomic_file_commit(AtomicFile *file) {
    FILE *stream = file->stream;
    errno = EIO;
    bool ok =
        fflush(stream) == 0 && !ferror(stream) && (!file->temporary || fsync(fileno(stream)) == 0);
    if (ok) {
        file->stream = NULL;
        ok =
            fclose(stream) == 0 && (!file->temporary || rename(file->temporary, file->target) == 0);
    }
    if (!ok) {
        const int error = errno;
        atomic_file_abandon(file);
        return error;
    }
    if (file->temporary) {
        sync_folder(file->target);
    }
    release(file);
    return 0;
}
