#include "json/json.h"

#include "notation/move_text.h"
#include "words/result.h"

#include <inttypes.h>

void json_push(json_t **array, json_t *item) {
    if (json_array_append_new(*array, item) != 0) {
        json_decref(*array);
        *array = NULL;
    }
}

void json_put(json_t **object, const char *key, json_t *item) {
    if (json_object_set_new(*object, key, item) != 0) {
        json_decref(*object);
        *object = NULL;
    }
}

Status print_json(FILE *out, json_t *value) {
    if (!value) {
        return say_no_memory();
    }
    const bool written = json_dumpf(value, out, JSON_REAL_PRECISION(6)) == 0;
    fputc('\n', out);
    json_decref(value);
    return written || ferror(out) ? STATUS_DONE : say_no_memory();
}

static int add_to_buffer(const char *bytes, size_t count, void *buffer) {
    buffer_add_bytes(buffer, bytes, (int)count);
    return 0;
}

void write_json(Buffer *out, json_t *value) {
    out->failed |= json_dump_callback(value, add_to_buffer, out, JSON_REAL_PRECISION(6)) != 0;
    json_decref(value);
}

json_t *player_json(Player player) {
    return player == NOBODY ? json_null() : json_string(player_word(player));
}

json_t *seed_json(uint64_t seed) {
    return json_sprintf("%" PRIu64, seed);
}

json_t *move_json(const Rules *rules, Move move) {
    return move == NO_MOVE ? json_null() : json_string(move_text(&rules->board, move).text);
}

json_t *moves_json(const Rules *rules, const Move *moves, int count) {
    json_t *list = json_array();
    for (int i = 0; i < count; i++) {
        json_push(&list, move_json(rules, moves[i]));
    }
    return list;
}

json_t *result_json(Result result) {
    return result.ending == ENDING_NONE
               ? json_null()
               : json_pack("{s:o, s:s}", "winner", player_json(result.winner), "reason",
                           ending_word(result.ending));
}
