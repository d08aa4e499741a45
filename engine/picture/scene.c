#include "picture/scene.h"

#include "coach/analysis_lines.h"
#include "coach/outlook.h"
#include "play/placing.h"
#include "play/rings.h"
#include "variant/space_list.h"

enum { TURNS_OF_WARNING = 2, LONGEST_COUNTDOWN = 9 };

static void add_snake(Scene *scene, Player player) {
    const Position *position = &scene->game->position;
    const Snake *snake = &position->snakes[player];
    const int bite =
        game_over(scene->game) ? 0 : position_in_force_for(position, opponent(player))->bite;
    for (int segment = snake->span - 1; segment >= 0; segment--) {
        const Space space = position_segment(position, player, segment);
        Tile *tile = &scene->tiles[space];
        tile->owner = player;
        tile->head = segment == 0;
        tile->bitable = segment > 0 && snake->length - segment <= bite;
        tile->passes++;
        tile->stacked += segment == snake->span - 1 ? snake->length - snake->span : 0;
        if (segment > 0) {
            tile->onward = board_direction(scene->board, space,
                                           position_segment(position, player, segment - 1));
        }
    }
}

static Player home_of(const Position *position, Place place) {
    const Rules *rules = position->rules;
    const Player player = place.row == 0 ? ORANGE : BLUE;
    return (place.row == 0 || place.row == rules->board.rows - 1) &&
                   player < rules_players(rules) && position->snakes[player].length == 0
               ? player
               : NOBODY;
}

static Tile ground_of(const Game *game, Space space) {
    const Position *position = &game->position;
    const Rules *rules = game_rules(game);
    const Place place = rules->board.places[space];
    const int area = rules->area[space];
    const int warning = TURNS_OF_WARNING * rules->settings.setup.players;
    Tile tile = {
        .dark = (place.column + (rules->board.grid == GRID_SQUARE ? place.row : 0)) % 2 == 0,
        .home = home_of(position, place),
        .growth = area == NO_AREA ? 0 : rules->area_amount[area],
        .spent = {snake_has_spent(&position->snakes[ORANGE], area),
                  snake_has_spent(&position->snakes[rules_solo(rules) ? ORANGE : BLUE], area)},
        .wall = (position->cells[space] & CELL_WALL) != 0,
        .closed = space_is_closed(position, space),
        .closing = rules->settings.board.shrink > 0 && !game_over(game) && !rules->wall[space] &&
                   rules->ring[space] == position->closed_rings + 1 &&
                   plies_until_closing(position) <= warning,
        .pellet = (position->cells[space] & CELL_PELLET) != 0,
        .orb = space == position->orb ? rules->settings.food.runaway : 0,
        .owner = NOBODY,
        .onward = NO_DIRECTION,
        .passed = NOBODY,
    };
    for (Player player = ORANGE; player < rules_players(rules) && !tile.wall; player++) {
        tile.goal[player] =
            rules->goal_lines[space] & position_in_force_for(position, player)->goal;
    }
    for (Direction side = 0; area != NO_AREA && side < DIRECTIONS; side++) {
        tile.borders |=
            rules_entering(rules, rules->board.next[space][side], space) ? 1U << side : 0;
    }
    return tile;
}

void scene_init(Scene *scene, const Cursor *cursor) {
    const Game *game = &cursor->game;
    const Position *position = &game->position;
    scene->cursor = cursor;
    scene->game = game;
    scene->glides = false;
    scene->ghost_count = 0;
    scene->board = &game_rules(game)->board;
    for (Space space = 0; space < scene->board->spaces; space++) {
        scene->tiles[space] = ground_of(game, space);
    }
    const Player mover = scene->on_top = cursor->node->effect.mover == ORANGE ? ORANGE : BLUE;
    add_snake(scene, opponent(mover));
    add_snake(scene, mover);
    if (ending_is_crash(game->result.ending)) {
        scene->tiles[position_head(position, mover)].crash = true;
    }
}

void scene_add_last_move(Scene *scene) {
    const MoveEffect *effect = &scene->cursor->node->effect;
    for (int step = 0; step < effect->steps; step++) {
        Tile *from = &scene->tiles[effect_path(effect, scene->board, step)];
        from->passed = effect->mover;
        from->onward = move_step(effect->move, step);
    }
}

void scene_add_countdowns(Scene *scene) {
    const Position *position = &scene->game->position;
    for (Player player = ORANGE; player < NOBODY && !game_over(scene->game); player++) {
        for (int segment = position->snakes[player].span - 1; segment >= 0; segment--) {
            const int moves = moves_until_free(position, player, segment);
            scene->tiles[position_segment(position, player, segment)].countdown =
                segment > 0 && moves <= LONGEST_COUNTDOWN ? moves : 0;
        }
    }
}

void scene_add_marks(Scene *scene, const Survey *survey) {
    for (int i = 0; i < survey->end_count; i++) {
        Tile *tile = &scene->tiles[survey->ends[i]];
        tile->mark = i + 1;
        tile->risky = survey_end_loses(survey, survey->ends[i]);
    }
}

void scene_add_threats(Scene *scene) {
    bool threatened[MAX_SPACES];
    find_threats(scene->game, threatened);
    for (Space space = 0; space < scene->board->spaces; space++) {
        scene->tiles[space].threatened = threatened[space];
    }
}

void scene_add_ghost(Scene *scene, const MoveEffect *effect) {
    Ghost *ghost = &scene->ghosts[scene->ghost_count++];
    ghost->player = effect->mover;
    if (move_kind(effect->move) == MOVE_PLACE) {
        Space spaces[MAX_PLACED_LENGTH];
        ghost->count = placing_spaces(scene->board, effect->move, spaces);
        for (int i = 0; i < ghost->count; i++) {
            ghost->spaces[i] = spaces[ghost->count - 1 - i];
        }
    } else {
        ghost->count = effect->steps > 0 ? effect->steps + 1 : 0;
        for (int step = 0; step < ghost->count; step++) {
            ghost->spaces[step] = effect_path(effect, scene->board, step);
        }
    }
    for (int i = move_kind(effect->move) != MOVE_PLACE; i < ghost->count; i++) {
        scene->tiles[ghost->spaces[i]].on_ghost = true;
    }
}

void scene_add_named(Scene *scene, const char *text) {
    for (Slice rest = slice_of(text), word; (word = slice_word(&rest, " \n.,:;")).length > 0;) {
        Place place;
        const Space space = place_parse(word, &place) ? board_space(scene->board, place) : NOWHERE;
        if (space != NOWHERE) {
            scene->tiles[space].noted = true;
        }
    }
}

void scene_add_verdict(Scene *scene, const Analysis *analysis) {
    const RecordNode *node = scene->cursor->node;
    const PlyVerdict *verdict = analysis_verdict_on(analysis, node);
    const RecordNode *better = verdict ? node_child(node->parent, verdict->alternatives[0]) : NULL;
    scene_add_named(scene, verdict && verdict->mark == MARK_LOST_THE_GAME ? analysis->idea : "");
    if (better) {
        scene_add_ghost(scene, &better->effect);
    }
}
