#include "json/json.h"

#include "base/utf8.h"
#include "notation/move_text.h"
#include "os/memory.h"
#include "words/result.h"

#include <inttypes.h>

json_t *clean_json(const char *text) {
    Buffer clean = {0};
    buffer_add_clean(&clean, slice_of(text));
    json_t *string = json_string(whole_text(&clean));
    buffer_destroy(&clean);
    return string;
}

void print_json(FILE *out, json_t *value) {
    json_dumpf(must_have(value), out, JSON_REAL_PRECISION(6));
    fputc('\n', out);
    json_decref(value);
}

static int add_to_buffer(const char *bytes, size_t count, void *buffer) {
    buffer_add_bytes(buffer, bytes, (int)count);
    return 0;
}

void write_json(Buffer *out, json_t *value) {
    json_dump_callback(must_have(value), add_to_buffer, out, JSON_REAL_PRECISION(6));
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
        json_array_append_new(list, move_json(rules, moves[i]));
    }
    return list;
}

json_t *result_json(Result result) {
    if (result.ending == ENDING_NONE) {
        return json_null();
    }
    return json_pack("{so ss}", "winner", player_json(result.winner), "reason",
                     ending_word(result.ending));
}
