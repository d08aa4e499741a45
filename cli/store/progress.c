#include "store/progress.h"

#include "store/json_file.h"

#define FILE_NAME "progress"

json_t *progress_read(void) {
    return json_file_read(FILE_NAME);
}

static const json_t *member_of(const json_t *progress, const char *group, const char *key) {
    return json_object_get(json_object_get(progress, group), key);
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
        return json_file_update(why, FILE_NAME, (JsonChange){"lessons", key, json_true(), NULL});
    }
    /* There is only one first try, so a later success is kept apart from it. */
    if (!json_file_update(why, FILE_NAME,
                          (JsonChange){"puzzles", key, json_boolean(solved), is_first})) {
        return false;
    }
    json_t *progress = progress_read();
    const bool solved_later = solved && puzzle_state(progress, key) == PUZZLE_MISSED;
    json_decref(progress);
    return !solved_later ||
           json_file_update(why, FILE_NAME, (JsonChange){"solved_later", key, json_true(), NULL});
}
