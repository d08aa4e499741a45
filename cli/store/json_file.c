#include "store/json_file.h"

#include "base/atomic_file.h"
#include "os/file_lock.h"
#include "os/files.h"
#include "os/xdg.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { FORMAT = 1 };

static char *path_of(const char *name, const char *extension, bool for_writing) {
    char file[64];
    snprintf(file, sizeof file, "%s.%s", name, extension);
    return for_writing ? state_path_for_writing(file) : state_path(file);
}

json_t *json_file_read(const char *name) {
    char *path = path_of(name, "json", false);
    json_t *file = path && file_has_content(path) ? json_load_file(path, 0, NULL) : NULL;
    free(path);
    return file;
}

static int write_file(const json_t *contents, const char *path) {
    AtomicFile file;
    const int error = atomic_file_open(&file, path);
    if (error != 0) {
        return error;
    }
    if (json_dumpf(contents, file.stream, JSON_INDENT(2)) != 0) {
        atomic_file_abandon(&file);
        return EIO;
    }
    fputc('\n', file.stream);
    return atomic_file_commit(&file);
}

static const char *refusal_of(json_t *file, const char *group) {
    const json_t *format = json_object_get(file, "format");
    const json_t *members = json_object_get(file, group);
    if (json_integer_value(format) > FORMAT) {
        return "is from a later version, and was left as it is";
    }
    return json_is_integer(format) && (!members || json_is_object(members))
               ? NULL
               : "is damaged or cannot be read, and was left as it is";
}

bool json_file_update(Buffer *why, const char *name, const char *group, const char *key,
                      json_t *value, bool (*replaces)(const json_t *old, const json_t *value)) {
    char *path = path_of(name, "json", true);
    char *guard = path ? path_of(name, "lock", false) : NULL;
    /* Held from reading to writing, or two processes could each drop the other's change. */
    FileLock lock = {0};
    int error = guard ? file_lock_wait(&lock, guard) : errno;
    const char *refusal = NULL;
    if (guard && error == 0) {
        json_t *file = file_has_content(path) ? json_load_file(path, 0, NULL)
                                              : json_pack("{si}", "format", FORMAT);
        refusal = refusal_of(file, group);
        if (!refusal &&
            (!replaces || replaces(json_object_get(json_object_get(file, group), key), value))) {
            json_t *change = json_pack("{s{sO}}", group, key, value);
            error = change && json_object_update_recursive(file, change) == 0
                        ? write_file(file, path)
                        : ENOMEM;
            json_decref(change);
        }
        json_decref(file);
    }
    if (refusal) {
        buffer_printf(why, "%s.json in the state folder %s", name, refusal);
    } else if (error != 0) {
        buffer_add(why, strerror(error));
    }
    file_lock_release(&lock);
    json_decref(value);
    free(path);
    free(guard);
    return !refusal && error == 0;
}
