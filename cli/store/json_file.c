#include "store/json_file.h"

#include "base/atomic_file.h"
#include "base/source.h"
#include "os/file_lock.h"
#include "os/files.h"
#include "os/memory.h"
#include "os/say.h"
#include "os/xdg.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { FORMAT = 1 };

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define DAMAGED "is damaged or cut short"

static char *path_of(const char *name, const char *extension, bool for_writing) {
    char file[64];
    snprintf(file, sizeof file, "%s.%s", name, extension);
    return for_writing ? state_path_for_writing(file) : state_path(file);
}

static int write_file(const json_t *contents, const char *path) {
    AtomicFile file;
    const int error = atomic_file_open(&file, path);
    if (error != 0) {
        return error;
    }
    /* A write that fails is found when the file is committed. */
    json_dumpf(contents, file.stream, JSON_INDENT(2));
    fputc('\n', file.stream);
    return atomic_file_commit(&file);
}

/* Returns NULL, with the reason, unless this version can read and rewrite the file. */
static json_t *load(const char *path, const char **refusal) {
    Buffer bytes = {0};
    Buffer text = {0};
    Diagnostics ignored = {0};
    file_read(&bytes, path, MAX_FILE_BYTES);
    text_decode(&text, (Slice){whole_text(&bytes), bytes.length}, path, &ignored);
    Slice json = whole_slice(&text);
    json = slice_skip(json, slice_starts(json, BYTE_ORDER_MARK) ? (int)strlen(BYTE_ORDER_MARK) : 0);
    json_t *file = json_loads(json.at, 0, NULL);
    diagnostics_destroy(&ignored);
    buffer_destroy(&text);
    buffer_destroy(&bytes);

    const json_t *format = json_object_get(file, "format");
    if (json_is_integer(format) && json_integer_value(format) <= FORMAT) {
        return file;
    }
    *refusal = json_is_integer(format) ? "is from a later version" : DAMAGED;
    json_decref(file);
    return NULL;
}

json_t *json_file_read(const char *name) {
    char *path = path_of(name, "json", false);
    const char *refusal = NULL;
    json_t *file = path && file_has_content(path) ? load(path, &refusal) : NULL;
    if (refusal) {
        say_note("warning: %s %s, so what it holds is not shown; it is left as it is", path,
                 refusal);
    }
    free(path);
    return file;
}

/* Returns 0 or an errno; or 0 with a refusal. */
static int update(const char *path, JsonChange change, const char **refusal) {
    json_t *file =
        file_has_content(path) ? load(path, refusal) : json_pack("{si}", "format", FORMAT);
    json_t *members = json_object_get(file, change.group);
    int error = 0;
    if (members && !json_is_object(members)) {
        *refusal = DAMAGED;
    } else if (file && (!change.replaces ||
                        change.replaces(json_object_get(members, change.key), change.value))) {
        json_t *patch = json_pack("{s{sO}}", change.group, change.key, change.value);
        json_object_update_recursive(file, patch);
        json_decref(patch);
        error = write_file(file, path);
    }
    json_decref(file);
    return error;
}

bool json_file_update(Buffer *why, const char *name, JsonChange change) {
    char *path = path_of(name, "json", true);
    char *guard = path ? path_of(name, "lock", false) : NULL;
    /* It is held from reading to writing, or two processes could each drop the other's change. */
    FileLock lock = {0};
    int error = guard ? file_lock_wait(&lock, guard) : errno;
    const char *refusal = NULL;
    if (guard && error == 0) {
        error = update(path, change, &refusal);
    }
    if (refusal) {
        buffer_printf(why, "%s.json in the state folder %s, and was left as it is", name, refusal);
    } else if (error != 0) {
        buffer_add(why, strerror(error));
    }
    file_lock_release(&lock);
    json_decref(change.value);
    free(path);
    free(guard);
    return !refusal && error == 0;
}
