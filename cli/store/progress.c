#include "store/progress.h"

#include "base/atomic_file.h"
#include "base/source.h"
#include "os/file_lock.h"
#include "os/files.h"
#include "os/memory.h"
#include "os/say.h"
#include "os/xdg.h"
#include "variant/values.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { FORMAT = 1 };

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define DAMAGED "is damaged or cut short"

typedef struct {
    const char *group; /* The key goes in the object of this name. */
    const char *key;
    json_t *value;
    /* If given, it decides whether to replace the old value, which may be NULL. */
    bool (*replaces)(const json_t *old, const json_t *value);
} Change;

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
    slice_take_prefix(&json, BYTE_ORDER_MARK);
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

/* Returns NULL if there is no file; or, with a warning, if this version cannot read it. */
static json_t *read_state(const char *name) {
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

/* Returns 0 or an errno. It sets `refusal` if the file must be left alone. */
static int update(const char *path, Change change, const char **refusal) {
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

/* Takes the value over. A crash leaves the old file or the new. If it fails, it says `why`. */
static bool update_state(Buffer *why, const char *name, Change change) {
    char *path = path_of(name, "json", false);
    char *guard = path_of(name, "lock", true);
    /* The lock is held from reading to writing, or two processes could drop each other's change. */
    FileLock lock = {0};
    int error = guard ? file_lock_wait(&lock, guard) : errno;
    const char *refusal = NULL;
    if (path && guard && error == 0) {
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

json_t *progress_read(void) {
    return read_state("progress");
}

static const json_t *member_of(const json_t *file, const char *group, const char *key) {
    return json_object_get(json_object_get(file, group), key);
}

bool lesson_is_done(const json_t *progress, const char *key) {
    return json_is_true(member_of(progress, "lessons", key));
}

PuzzleState puzzle_state(const json_t *progress, const char *code) {
    const json_t *first_try = member_of(progress, "puzzles", code);
    if (!first_try) {
        return PUZZLE_UNTRIED;
    }
    if (json_is_true(first_try)) {
        return PUZZLE_SOLVED_AT_ONCE;
    }
    return member_of(progress, "solved_later", code) ? PUZZLE_SOLVED_LATER : PUZZLE_MISSED;
}

json_t *puzzles_tried(const json_t *progress) {
    return json_object_get(progress, "puzzles");
}

static bool is_first(const json_t *old, const json_t *value) {
    (void)value;
    return !old;
}

bool progress_add(Buffer *why, const Exercise *exercise, bool solved) {
    const char *key = exercise->key;
    if (exercise->lesson > 0) {
        return update_state(why, "progress", (Change){"lessons", key, json_true(), NULL});
    }
    /* There is only one first try, so a later success is kept apart from it. */
    if (!update_state(why, "progress", (Change){"puzzles", key, json_boolean(solved), is_first})) {
        return false;
    }
    json_t *progress = progress_read();
    const bool solved_later = solved && puzzle_state(progress, key) == PUZZLE_MISSED;
    json_decref(progress);
    return !solved_later ||
           update_state(why, "progress", (Change){"solved_later", key, json_true(), NULL});
}

int scores_best(const Rules *rules) {
    json_t *file = read_state("scores");
    Buffer key = {0};
    settings_write_changes(&key, &rules->settings);
    const int best = (int)json_integer_value(member_of(file, "best", whole_text(&key)));
    buffer_destroy(&key);
    json_decref(file);
    return best;
}

static bool is_higher(const json_t *old, const json_t *value) {
    return json_integer_value(value) > json_integer_value(old);
}

bool scores_record(Buffer *why, const Rules *rules, int score) {
    Buffer key = {0};
    settings_write_changes(&key, &rules->settings);
    const Change change = {"best", whole_text(&key), json_integer(score), is_higher};
    const bool ok = update_state(why, "scores", change);
    buffer_destroy(&key);
    return ok;
}
