#include "store/scores.h"

#include "os/memory.h"
#include "store/json_file.h"
#include "variant/values.h"

int scores_best(const Rules *rules) {
    json_t *file = json_file_read("scores");
    Buffer key = {0};
    settings_write_changes(&key, &rules->settings);
    const int best =
        (int)json_integer_value(json_object_get(json_object_get(file, "best"), whole_text(&key)));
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
    const JsonChange change = {"best", whole_text(&key), json_integer(score), is_higher};
    const bool ok = json_file_update(why, "scores", change);
    buffer_destroy(&key);
    return ok;
}
