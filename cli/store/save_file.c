#include "store/save_file.h"

#include "os/files.h"
#include "os/memory.h"
#include "os/signals.h"
#include "os/xdg.h"
#include "record/log_write.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

void save_file_release(SaveFile *file) {
    file_lock_release(&file->lock);
    free(file->path);
    *file = (SaveFile){0};
}

int save_file_claim(SaveFile *file, const char *path, bool force) {
    save_file_release(file);
    const int error = file_lock_try(&file->lock, path);
    if (error != 0 && !(error == ENOLCK && force)) {
        return error;
    }
    file->path = copy_text(path);
    file->checksum = file_checksum(path);
    return 0;
}

int save_file_claim_new(SaveFile *file, const char *folder) {
    save_file_release(file);
    file->path = state_new_path(folder, ".slither");
    return file->path ? 0 : errno;
}

static int replace(SaveFile *file, const Record *record) {
    AtomicFile writing;
    FileLock lock = {0};
    int error = atomic_file_open(&writing, file->path);
    if (error != 0) {
        return error;
    }
    /* It is locked before it takes the name. Where locks fail, nobody else can claim it. */
    if (writing.temporary) {
        file_lock_open_file(&lock, fileno(writing.stream));
    }
    error = log_commit(&writing, record);
    if (error != 0) {
        file_lock_release(&lock);
        return error;
    }
    file_lock_release(&file->lock);
    file->lock = lock;
    file->checksum = file_checksum(file->path);
    return 0;
}

int save_file_write(SaveFile *file, const Record *record) {
    if (file_has_content(file->path) && file_checksum(file->path) != file->checksum) {
        return EEXIST;
    }
    fflush(stdout); /* The file may be /dev/stdout. */
    signals_defer(!path_is_stream(file->path));
    const int error = replace(file, record);
    signals_defer(false);
    return error;
}

int save_file_once(const char *path, const Record *record, bool force) {
    SaveFile file = {0};
    int error = save_file_claim(&file, path, force);
    if (error == 0) {
        error = save_file_write(&file, record);
    }
    save_file_release(&file);
    return error;
}

const char *save_error_text(int error) {
    switch (error) {
    case EEXIST:
        return "something else has been saved there meanwhile";
    case EBUSY:
        return "another game is using that file";
    case ENOLCK:
        return "locks do not work there, so another game may be using that file";
    default:
        return strerror(error);
    }
}
