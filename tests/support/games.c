#include "support/games.h"

#include "game/compile.h"
#include "notation/move_text.h"
#include "record/log_write.h"
#include "support/test.h"
#include "words/result.h"

#include <stdlib.h>
#include <string.h>

static void release_rules(void *rules) {
    rules_free(rules);
}

static void release_cursor(void *cursor) {
    cursor_free(cursor);
}

static void release_json(void *json) {
    json_decref(json);
}

static const char *keep(Buffer *text) {
    return until_end(buffer_release(text), free);
}

const Rules *rules_with(const char *changes) {
    const char *assignments[KEY_COUNT];
    RulesRequest request = {.assignments = assignments};
    Slice rest = slice_of(changes);
    for (Slice part; (part = slice_trim(slice_word(&rest, ";"))).length > 0;) {
        const char *text = text_of("%.*s", SLICE_ARGS(part));
        *(strchr(text, '=') ? &assignments[request.assignment_count++] : &request.name) = text;
    }
    Diagnostics diagnostics = {0};
    Rules *rules = rules_load(request, &diagnostics);
    require(rules, "%s", buffer_text(&diagnostics.text));
    diagnostics_destroy(&diagnostics);
    return until_end(rules, release_rules);
}

void play(Game *game, const char *moves) {
    Slice rest = slice_of(moves);
    for (Slice move; (move = slice_word(&rest, ";")).length > 0;) {
        MoveEffect effect;
        Problem problem;
        require(move_read(game, move, &effect, &problem) == PARSED_MOVE, "%.*s: %s",
                SLICE_ARGS(move), problem.message);
        ck_assert(game_play(game, effect.move, &effect));
    }
}

Game *game_of(const char *changes, const char *moves) {
    Cursor *cursor = until_end(cursor_new(rules_with(changes), 0), release_cursor);
    play(&cursor->game, moves);
    return &cursor->game;
}

Cursor *cursor_of(const char *changes, const char *moves) {
    return until_end(cursor_from_game(game_of(changes, moves)), release_cursor);
}

const char *refusal_of(Game *game, const char *move) {
    const Position before = game->position;
    const int ply = game_ply(game);
    MoveEffect effect;
    Problem problem;
    Move parsed = NO_MOVE;
    if (move_parse(&game->position, slice_of(move), &parsed, &problem) == PARSED_MOVE) {
        ck_assert_msg(!game_play(game, parsed, &effect), "%s was accepted", move);
    }
    ck_assert(game_ply(game) == ply && position_equal(&before, &game->position));
    ck_assert(move_read(game, slice_of(move), &effect, &problem) != PARSED_MOVE);
    return text_of("%s", problem.message);
}

const char *body_of(const Game *game, Player player) {
    Buffer text = {0};
    for (int i = 0; i < game->position.snakes[player].length; i++) {
        const Space space = position_segment(&game->position, player, i);
        buffer_printf(&text, "%s%s", i > 0 ? " " : "",
                      space_name(&game_rules(game)->board, space).text);
    }
    return keep(&text);
}

const char *result_of(const Game *game) {
    return text_of("%s", result_text(game_rules(game), game->result).text);
}

Reading read_log_bytes(Slice bytes, LogRequest request) {
    Diagnostics diagnostics = {0};
    Source source;
    Log log = {0};
    if (source_from_bytes(&source, "game.slither", bytes, &diagnostics)) {
        log = log_read(&source, request, &diagnostics);
    }
    if (log.cursor) {
        until_end(log.cursor, release_cursor);
    }
    const Reading reading = {log, keep(&diagnostics.text), diagnostics.errors,
                             diagnostics.warnings};
    source_destroy(&source);
    diagnostics_destroy(&diagnostics);
    return reading;
}

Reading read_log(const char *text) {
    return read_log_bytes(slice_of(text), (LogRequest){.as_test = true});
}

const char *log_text(const Cursor *cursor) {
    Buffer text = {0};
    log_write(&text, cursor->record);
    return keep(&text);
}

json_t *vectors_in(const char *file) {
    json_t *vectors = until_end(json_array(), release_json);
    Slice rest = slice_of(read_file(in_project(text_of("tests/data/%s", file))));
    for (Slice line; (line = slice_word(&rest, "\n")).length > 0;) {
        require(json_array_append_new(vectors, json_loadb(line.at, (size_t)line.length, 0, NULL)) ==
                    0,
                "bad JSON in %s", file);
    }
    ck_assert_uint_gt(json_array_size(vectors), 0);
    return vectors;
}

Game *game_of_vector(const json_t *vector) {
    const Reading reading = read_log(json_string_value(json_object_get(vector, "log")));
    require(reading.errors == 0, "%s", reading.messages);
    return &reading.log.cursor->game;
}
