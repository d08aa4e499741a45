#include "text/replacement.h"

#include "text/log.h"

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

/* In the target's folder, since renaming is atomic only within one file system. */
static int create_temporary(Replacement *replacement) {
    int file = -1;
    errno = EEXIST;
    for (int attempt = 0; file < 0 && errno == EEXIST && attempt < MOST_ATTEMPTS; attempt++) {
        Buffer name = {0};
        buffer_printf(&name, "%.*s.saving-%ld-%d", folder_length(replacement->target),
                      replacement->target, (long)getpid(), attempt);
        free(replacement->temporary);
        replacement->temporary = buffer_release(&name);
        if (!replacement->temporary) {
            errno = ENOMEM;
            return -1;
        }
        file = open(replacement->temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    }
    return file;
}

static void release(Replacement *replacement) {
    free(replacement->target);
    free(replacement->temporary);
    *replacement = (Replacement){0};
}

/* Standard output or error, if that is where the file is open; else -1. */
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

static int open_stream(Replacement *replacement, const char *path, const struct stat *status) {
    const int standard = standard_stream_on(status);
    const int file = standard >= 0 ? dup(standard) : open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
    replacement->stream = file >= 0 ? fdopen(file, "w") : NULL;
    const int error = replacement->stream ? 0 : errno;
    if (error != 0 && file >= 0) {
        close(file);
    }
    return error;
}

int replacement_open(Replacement *replacement, const char *path) {
    *replacement = (Replacement){0};
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (exists && path_is_stream(path)) {
        return open_stream(replacement, path, &old);
    }
    /* Renaming would get past a file's being read-only, which its owner meant. */
    if (exists && access(path, W_OK) != 0) {
        return errno;
    }
    replacement->target = exists ? realpath(path, NULL) : strdup(path);
    const int file = replacement->target ? create_temporary(replacement) : -1;
    if (file < 0) {
        const int error = errno;
        release(replacement);
        return error;
    }
    if (exists) {
        fchmod(file, old.st_mode & 0777); /* not every file system has modes to keep */
    }
    replacement->stream = fdopen(file, "w");
    if (!replacement->stream) {
        close(file);
        replacement_abandon(replacement);
        return ENOMEM;
    }
    return 0;
}

void replacement_abandon(Replacement *replacement) {
    if (replacement->stream) {
        fclose(replacement->stream);
    }
    if (replacement->temporary) {
        unlink(replacement->temporary);
    }
    release(replacement);
}

/* Makes the new name last. Where a folder cannot be synced, the file is whole all the same. */
static void sync_folder(char *path) {
    path[folder_length(path)] = '\0';
    const int folder = open(path[0] ? path : ".", O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

int replacement_commit(Replacement *replacement) {
    FILE *stream = replacement->stream;
    errno = EIO;
    bool ok = fflush(stream) == 0 && !ferror(stream) &&
              (!replacement->temporary || fsync(fileno(stream)) == 0);
    if (ok) {
        replacement->stream = NULL;
        ok = fclose(stream) == 0 &&
             (!replacement->temporary || rename(replacement->temporary, replacement->target) == 0);
    }
    if (!ok) {
        const int error = errno;
        replacement_abandon(replacement);
        return error;
    }
    if (replacement->temporary) {
        sync_folder(replacement->target);
    }
    release(replacement);
    return 0;
}

int replacement_commit_log(Replacement *replacement, const Record *record) {
    Buffer text = {0};
    log_write(&text, record);
    int error = 0;
    if (text.failed) {
        error = ENOMEM;
    } else if (text.length > MAX_FILE_BYTES) {
        error = EFBIG;
    } else if (fputs(text.data, replacement->stream) == EOF) {
        error = errno;
    }
    buffer_destroy(&text);
    if (error != 0) {
        replacement_abandon(replacement);
        return error;
    }
    return replacement_commit(replacement);
}

int log_save(const Record *record, const char *path) {
    Replacement replacement;
    const int error = replacement_open(&replacement, path);
    return error != 0 ? error : replacement_commit_log(&replacement, record);
}
