#include "arcade/scores.h"

#include "base/atomic_file.h"
#include "system/file_lock.h"
#include "system/files.h"
#include "system/xdg.h"
#include "variant/values.h"

#include <errno.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

static int best_in(const json_t *file, const Buffer *key) {
    return (int)json_integer_value(
        json_object_get(json_object_get(file, "best"), buffer_text(key)));
}

int scores_best(const Rules *rules) {
    char *path = state_path("scores.json");
    json_t *file = path ? json_load_file(path, 0, NULL) : NULL;
    Buffer key = {0};
    settings_write_changes(&key, &rules->settings);
    const int best = best_in(file, &key);
    buffer_destroy(&key);
    json_decref(file);
    free(path);
    return best;
}

static int write_scores(const json_t *scores, const char *path) {
    AtomicFile file;
    const int error = atomic_file_open(&file, path);
    if (error != 0) {
        return error;
    }
    if (json_dumpf(scores, file.stream, JSON_INDENT(2)) != 0) {
        atomic_file_abandon(&file);
        return EIO;
    }
    fputc('\n', file.stream);
    return atomic_file_commit(&file);
}

static const char *update(const char *path, const Buffer *key, int score) {
    json_t *file = file_has_content(path) ? json_load_file(path, 0, NULL)
                                          : json_pack("{s:i, s:{}}", "format", 1, "best");
    const char *why = NULL;
    if (!json_is_object(json_object_get(file, "best"))) {
        why = "scores.json in the state folder is damaged, and was left as it is";
    } else if (score > best_in(file, key)) {
        const bool added = !key->failed && json_object_set_new(json_object_get(file, "best"),
                                                               key->data, json_integer(score)) == 0;
        const int error = added ? write_scores(file, path) : ENOMEM;
        why = error != 0 ? strerror(error) : NULL;
    }
    json_decref(file);
    return why;
}

const char *scores_record(const Rules *rules, int score) {
    char *path = state_path_for_writing("scores.json");
    char *guard = path ? state_path("scores.lock") : NULL;
    /* Held from reading to writing, or two arcades could each drop the other's score. */
    FileLock lock = {0};
    const int error = guard ? file_lock_wait(&lock, guard) : errno;
    const char *why = strerror(error);
    if (guard && error == 0) {
        Buffer key = {0};
        settings_write_changes(&key, &rules->settings);
        why = update(path, &key, score);
        buffer_destroy(&key);
    }
    file_lock_release(&lock);
    free(path);
    free(guard);
    return why;
}
