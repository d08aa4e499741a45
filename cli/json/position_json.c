#include "json/position_json.h"

#include "os/memory.h"
#include "play/placing.h"
#include "play/rings.h"
#include "variant/keys.h"
#include "variant/values.h"
#include "json/json.h"

#include <stdlib.h>
#include <string.h>

static json_t *space_json(const Board *board, Space space) {
    return space == NOWHERE ? json_null() : json_string_nocheck(space_name(board, space).text);
}

static json_t *snake_json(const Position *position, Player player) {
    json_t *list = json_array();
    for (int i = 0; i < position->snakes[player].length; i++) {
        json_array_append_new(
            list, space_json(&position->rules->board, position_segment(position, player, i)));
    }
    return list;
}

typedef enum { SPACES_SPENT, SPACES_GOAL, SPACES_PELLET, SPACES_CLOSED } SpaceKind;

static bool space_is(SpaceKind kind, const Position *position, Player player, Space space) {
    const Rules *rules = position->rules;
    switch (kind) {
    case SPACES_SPENT:
        return snake_has_spent(&position->snakes[player], rules->area[space]);
    case SPACES_GOAL:
        return player < rules_players(rules) &&
               rules->goal_lines[space] & position_in_force_for(position, player)->goal;
    case SPACES_PELLET:
        return position->cells[space] & CELL_PELLET;
    default:
        return space_is_closed(position, space);
    }
}

static json_t *spaces_json(SpaceKind kind, const Position *position, Player player) {
    json_t *list = json_array();
    for (Space space = 0; space < position->rules->board.spaces; space++) {
        if (space_is(kind, position, player, space)) {
            json_array_append_new(list, space_json(&position->rules->board, space));
        }
    }
    return list;
}

static json_t *path_json(const Board *board, const MoveEffect *effect) {
    json_t *path = json_array();
    Space spaces[MAX_PLACED_LENGTH];
    const int placed =
        move_kind(effect->move) == MOVE_PLACE ? placing_spaces(board, effect->move, spaces) : 0;
    for (int i = 0; i < placed; i++) {
        json_array_append_new(path, space_json(board, spaces[i]));
    }
    for (int step = 1; step <= effect->steps; step++) {
        json_array_append_new(path, space_json(board, effect_path(effect, board, step)));
    }
    return path;
}

static const char *outcome_word(const MoveEffect *effect) {
    if (effect_wins(effect)) {
        return "wins";
    }
    return effect_loses(effect) ? "loses" : "safe";
}

static void put_moves(json_t *object, const Game *game) {
    json_t *legal = json_array();
    json_t *moves = json_array();
    MoveIterator iterator;
    game_open_moves(game, &iterator);
    for (Move move = move_iterator_next(&iterator); move != NO_MOVE;
         move = move_iterator_next(&iterator)) {
        MoveEffect effect;
        game_try(game, move, &effect);
        json_t *name = move_json(game_rules(game), move);
        json_t *described = json_pack("{sO so si ss}", "move", name, "path",
                                      path_json(&game_rules(game)->board, &effect), "length",
                                      effect.snake.length, "outcome", outcome_word(&effect));
        if (effect.bitten > 0) {
            json_object_set_new(described, "bitten", json_integer(effect.bitten));
        }
        json_array_append_new(moves, described);
        json_array_append_new(legal, name);
    }
    json_object_set_new(object, "legal", legal);
    json_object_set_new(object, "moves", moves);
}

/* A range of one value is written as a plain number. */
static json_t *value_json(Key key, const char *text) {
    const KeyType type = key_info(key)->type;
    const bool is_number = type == TYPE_NUMBER || type == TYPE_NUMBER_OR_OFF ||
                           (type == TYPE_RANGE && !strchr(text, '.'));
    if (is_number) {
        return json_integer(strtol(text, NULL, 10));
    }
    return type == TYPE_FLAG ? json_boolean(text[0] == 'y') : json_string(text);
}

static json_t *in_force_json(const Position *position) {
    const Settings *settings = &position->rules->settings;
    json_t *object = json_object();
    for (int i = 0; i < settings->clause_count; i++) {
        const Clause *clause = &settings->clauses[i];
        if (position->in_force->clauses >> i & 1) {
            json_object_set_new(object, key_name(clause->key).text,
                                value_json(clause->key, clause->value));
        }
    }
    return object;
}

static void put_by_colour(json_t *object, const char *key, json_t *orange, json_t *blue) {
    json_object_set_new(object, key, json_pack("{so so}", "orange", orange, "blue", blue));
}

void position_put(json_t *object, const Game *game) {
    const Position *position = &game->position;
    const Snake *snakes = position->snakes;
    json_object_set_new(object, "ply", json_integer(game_ply(game)));
    json_object_set_new(object, "turn", player_json(game_over(game) ? NOBODY : position->turn));
    json_object_set_new(object, "result", result_json(game->result));
    put_by_colour(object, "snakes", snake_json(position, ORANGE), snake_json(position, BLUE));
    put_by_colour(object, "spent", spaces_json(SPACES_SPENT, position, ORANGE),
                  spaces_json(SPACES_SPENT, position, BLUE));
    json_object_set_new(object, "pellets", spaces_json(SPACES_PELLET, position, NOBODY));
    json_object_set_new(object, "orb", space_json(&position->rules->board, position->orb));
    put_moves(object, game);
    put_by_colour(object, "hunger", json_integer(snakes[ORANGE].hunger),
                  json_integer(snakes[BLUE].hunger));
    put_by_colour(object, "rest", json_integer(snakes[ORANGE].rest),
                  json_integer(snakes[BLUE].rest));
    json_object_set_new(object, "closed", spaces_json(SPACES_CLOSED, position, NOBODY));
    if (position->rules->settings.clause_count > 0) {
        json_object_set_new(object, "in_force", in_force_json(position));
    }
    if (rules_have_goals(position->rules)) {
        put_by_colour(object, "goals", spaces_json(SPACES_GOAL, position, ORANGE),
                      spaces_json(SPACES_GOAL, position, BLUE));
    }
}

json_t *position_json(const Game *game) {
    json_t *object = json_object();
    position_put(object, game);
    json_object_set_new(object, "board", board_json(game_rules(game)));
    return object;
}

static json_t *growth_json(const Rules *rules) {
    json_t *areas = json_array();
    for (int area = 0; area < rules->areas; area++) {
        json_t *parts = json_array();
        for (Space space = 0; space < rules->board.spaces; space++) {
            if (rules->area[space] == area) {
                json_array_append_new(parts, space_json(&rules->board, space));
            }
        }
        json_array_append_new(
            areas, json_pack("{so si}", "spaces", parts, "amount", rules->area_amount[area]));
    }
    return areas;
}

json_t *board_json(const Rules *rules) {
    const Board *board = &rules->board;
    json_t *spaces = json_object();
    json_t *walls = json_array();
    for (Space space = 0; space < board->spaces; space++) {
        json_t *neighbours = json_object();
        for (Direction direction = 0; direction < DIRECTIONS; direction++) {
            if (board->next[space][direction] != NOWHERE) {
                json_object_set_new(neighbours, direction_name(board->grid, direction),
                                    space_json(board, board->next[space][direction]));
            }
        }
        json_object_set_new(spaces, space_name(board, space).text, neighbours);
        if (rules->wall[space]) {
            json_array_append_new(walls, space_json(board, space));
        }
    }
    return json_pack("{ss si si so so so}", "grid", key_info(KEY_BOARD_GRID)->choices[board->grid],
                     "columns", board->columns, "rows", board->rows, "spaces", spaces, "walls",
                     walls, "growth", growth_json(rules));
}

json_t *settings_json(const Settings *settings) {
    json_t *object = json_object();
    for (Key key = 0; key < KEY_COUNT; key++) {
        Buffer value = {0};
        setting_write(&value, settings, key);
        json_object_set_new(object, key_name(key).text, value_json(key, whole_text(&value)));
        buffer_destroy(&value);
    }
    for (int i = 0; i < settings->clause_count; i++) {
        const Clause *clause = &settings->clauses[i];
        Buffer name = {0};
        line_write_name(&name, clause->key, clause->when);
        json_object_set_new(object, whole_text(&name), value_json(clause->key, clause->value));
        buffer_destroy(&name);
    }
    return object;
}
