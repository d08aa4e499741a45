#include "picture/scene.h"

#include "coach/outlook.h"
#include "play/placing.h"
#include "play/rings.h"

enum { MOVES_OF_WARNING = 2 };

static void add_snake(Scene *scene, Player player) {
    const Position *position = &scene->game->position;
    const Snake *snake = &position->snakes[player];
    for (int segment = snake->span - 1; segment >= 0; segment--) {
        const Space space = position_segment(position, player, segment);
        Tile *tile = &scene->tiles[space];
        tile->owner = player;
        tile->head = segment == 0;
        tile->passes++;
        tile->stacked += segment == snake->span - 1 ? snake->length - snake->span : 0;
        if (segment > 0) {
            tile->onward = board_direction(scene->board, space,
                                           position_segment(position, player, segment - 1));
        }
    }
}

void scene_init(Scene *scene, const Cursor *cursor) {
    const Game *game = &cursor->game;
    const Rules *rules = game_rules(game);
    const Position *position = &game->position;
    const bool warning =
        rules->settings.board.shrink > 0 && !game_over(game) &&
        plies_until_closing(position) <= MOVES_OF_WARNING * rules->settings.setup.players;
    scene->cursor = cursor;
    scene->game = game;
    scene->ghost_count = 0;
    scene->board = &rules->board;
    for (Space space = 0; space < rules->board.spaces; space++) {
        const int area = rules->area[space];
        scene->tiles[space] = (Tile){
            .owner = NOBODY,
            .onward = NO_DIRECTION,
            .growth = area == NO_AREA ? 0 : rules->area_amount[area],
            .spent = {snake_has_spent(&position->snakes[ORANGE], area),
                      snake_has_spent(&position->snakes[BLUE], area)},
            .wall = (position->cells[space] & CELL_WALL) != 0,
            .closed = space_is_closed(position, space),
            .closing = warning && rules->ring[space] == position->closed_rings + 1,
            .pellet = (position->cells[space] & CELL_PELLET) != 0,
            .orb = space == position->orb,
        };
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
    if (effect->steps == 0) {
        return;
    }
    for (int step = 0; step < effect->steps; step++) {
        Tile *from = &scene->tiles[effect_path(effect, scene->board, step)];
        from->last_move = true;
        from->onward = move_step(effect->move, step);
    }
}

void scene_add_marks(Scene *scene, const Survey *survey) {
    for (int i = 0; i < survey->end_count; i++) {
        Tile *tile = &scene->tiles[survey->ends[i]];
        snprintf(tile->mark, sizeof tile->mark, "%u", (unsigned)(i + 1) % 1000);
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

int scene_leaving(const Scene *scene, Player player) {
    const Snake *snake = &scene->game->position.snakes[player];
    const int steps = game_rules(scene->game)->settings.move.steps;
    return game_over(scene->game)
               ? 0
               : clamp_int(snake->span + steps - snake->length, 0, max_int(snake->span - 1, 0));
}
