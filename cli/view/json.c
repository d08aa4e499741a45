#include "view/json.h"

#include "play/rings.h"
#include "text/narrate.h"
#include "text/notation.h"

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

static json_t *space_json(const Position *position, Space space) {
    return space == NOWHERE ? json_null()
                            : json_string(space_name(&position->rules->board, space).text);
}

static json_t *snake_json(const Position *position, Player player) {
    json_t *list = json_array();
    for (int i = 0; i < position->snakes[player].length; i++) {
        json_push(&list, space_json(position, position_segment(position, player, i)));
    }
    return list;
}

static json_t *spent_json(const Position *position, Player player) {
    json_t *list = json_array();
    for (Space space = 0; space < position->rules->board.spaces; space++) {
        if (snake_has_spent(&position->snakes[player], position->rules->area[space])) {
            json_push(&list, space_json(position, space));
        }
    }
    return list;
}

static json_t *pellets_json(const Position *position) {
    json_t *list = json_array();
    for (Space space = 0; space < position->rules->board.spaces; space++) {
        if (position->cells[space] & CELL_PELLET) {
            json_push(&list, space_json(position, space));
        }
    }
    return list;
}

static json_t *closed_json(const Position *position) {
    json_t *list = json_array();
    for (Space space = 0; space < position->rules->board.spaces; space++) {
        if (space_is_closed(position, space)) {
            json_push(&list, space_json(position, space));
        }
    }
    return list;
}

static json_t *legal_json(const Game *game) {
    json_t *list = json_array();
    MoveIterator iterator;
    game_open_moves(game, &iterator);
    for (Move move; (move = move_iterator_next(&iterator)) != NO_MOVE;) {
        json_push(&list, move_json(game_rules(game), move));
    }
    return list;
}

json_t *position_json(const Game *game) {
    const Position *position = &game->position;
    json_t *object = json_object();
    json_put(&object, "ply", json_integer(game_ply(game)));
    json_put(&object, "turn", player_json(game_over(game) ? NOBODY : position->turn));
    json_put(&object, "result", result_json(game->result));
    json_put(&object, "snakes",
             json_pack("{s:o, s:o}", "orange", snake_json(position, ORANGE), "blue",
                       snake_json(position, BLUE)));
    json_put(&object, "spent",
             json_pack("{s:o, s:o}", "orange", spent_json(position, ORANGE), "blue",
                       spent_json(position, BLUE)));
    json_put(&object, "pellets", pellets_json(position));
    json_put(&object, "orb", space_json(position, position->orb));
    json_put(&object, "legal", legal_json(game));
    json_put(&object, "hunger",
             json_pack("{si si}", "orange", position->snakes[ORANGE].hunger, "blue",
                       position->snakes[BLUE].hunger));
    json_put(&object, "rest",
             json_pack("{si si}", "orange", position->snakes[ORANGE].rest, "blue",
                       position->snakes[BLUE].rest));
    json_put(&object, "closed", closed_json(position));
    return object;
}
