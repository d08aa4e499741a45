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

static json_t *spent_json(const Position *position, Player player) {
    json_t *list = json_array();
    for (Space space = 0; space < position->rules->board.spaces; space++) {
        if (snake_has_spent(&position->snakes[player], position->rules->area[space])) {
            json_array_append_new(list, space_json(&position->rules->board, space));
        }
    }
    return list;
}

static json_t *pellets_json(const Position *position) {
    json_t *list = json_array();
    for (Space space = 0; space < position->rules->board.spaces; space++) {
        if (position->cells[space] & CELL_PELLET) {
            json_array_append_new(list, space_json(&position->rules->board, space));
        }
    }
    return list;
}

static json_t *closed_json(const Position *position) {
    json_t *list = json_array();
    for (Space space = 0; space < position->rules->board.spaces; space++) {
        if (space_is_closed(position, space)) {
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
    for (int i = 0; i < placed + effect->steps; i++) {
        json_array_append_new(
            path, space_json(board, placed > 0 ? spaces[i] : effect_path(effect, board, i + 1)));
    }
    return path;
}

static void put_moves(json_t *object, const Game *game) {
    json_t *legal = json_array();
    json_t *moves = json_array();
    MoveIterator iterator;
    game_open_moves(game, &iterator);
    for (Move move; (move = move_iterator_next(&iterator)) != NO_MOVE;) {
        MoveEffect effect;
        game_try(game, move, &effect);
        json_t *name = move_json(game_rules(game), move);
        json_t *described = json_pack("{sO so si ss}", "move", name, "path",
                                      path_json(&game_rules(game)->board, &effect), "length",
                                      effect.snake.length, "outcome",
                                      effect_wins(&effect)    ? "wins"
                                      : effect_loses(&effect) ? "loses"
                                                              : "safe");
        if (effect.bitten > 0) {
            json_object_set_new(described, "bitten", json_integer(effect.bitten));
        }
        json_array_append_new(moves, described);
        json_array_append_new(legal, name);
    }
    json_object_set_new(object, "legal", legal);
    json_object_set_new(object, "moves", moves);
}

/* A range is a number where it can be, as it was before there were ranges. */
static json_t *value_json(Key key, const char *text) {
    const KeyType type = key_info(key)->type;
    const bool is_number = type == TYPE_NUMBER || type == TYPE_NUMBER_OR_OFF ||
                           (type == TYPE_RANGE && !strchr(text, '.'));
    return type == TYPE_FLAG ? json_boolean(text[0] == 'y')
           : is_number       ? json_integer(strtol(text, NULL, 10))
                             : json_string(text);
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

static json_t *goals_json(const Position *position, Player player) {
    const Rules *rules = position->rules;
    json_t *list = json_array();
    for (Space space = 0; player < rules_players(rules) && space < rules->board.spaces; space++) {
        if (rules->goal_lines[space] & position_in_force_for(position, player)->goal) {
            json_array_append_new(list, space_json(&rules->board, space));
        }
    }
    return list;
}

void position_put(json_t *object, const Game *game) {
    const Position *position = &game->position;
    json_object_set_new(object, "ply", json_integer(game_ply(game)));
    json_object_set_new(object, "turn", player_json(game_over(game) ? NOBODY : position->turn));
    json_object_set_new(object, "result", result_json(game->result));
    json_object_set_new(object, "snakes",
                        json_pack("{s:o, s:o}", "orange", snake_json(position, ORANGE), "blue",
                                  snake_json(position, BLUE)));
    json_object_set_new(object, "spent",
                        json_pack("{s:o, s:o}", "orange", spent_json(position, ORANGE), "blue",
                                  spent_json(position, BLUE)));
    json_object_set_new(object, "pellets", pellets_json(position));
    json_object_set_new(object, "orb", space_json(&position->rules->board, position->orb));
    put_moves(object, game);
    json_object_set_new(object, "hunger",
                        json_pack("{si si}", "orange", position->snakes[ORANGE].hunger, "blue",
                                  position->snakes[BLUE].hunger));
    json_object_set_new(object, "rest",
                        json_pack("{si si}", "orange", position->snakes[ORANGE].rest, "blue",
                                  position->snakes[BLUE].rest));
    json_object_set_new(object, "closed", closed_json(position));
    if (position->rules->settings.clause_count > 0) {
        json_object_set_new(object, "in_force", in_force_json(position));
    }
    if (rules_have_goals(position->rules)) {
        json_object_set_new(object, "goals",
                            json_pack("{so so}", "orange", goals_json(position, ORANGE), "blue",
                                      goals_json(position, BLUE)));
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
    for (const Clause *clause = settings->clauses;
         clause < settings->clauses + settings->clause_count; clause++) {
        Buffer name = {0};
        line_write_name(&name, clause->key, clause->when);
        json_object_set_new(object, whole_text(&name), value_json(clause->key, clause->value));
        buffer_destroy(&name);
    }
    return object;
}
