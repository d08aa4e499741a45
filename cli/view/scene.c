#include "view/scene.h"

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
    scene->cursor = cursor;
    scene->game = game;
    scene->board = &rules->board;
    for (Space space = 0; space < rules->board.spaces; space++) {
        const int area = rules->area[space];
        scene->tiles[space] = (Tile){
            .owner = NOBODY,
            .onward = NO_DIRECTION,
            .growth = area == NO_AREA ? 0 : rules->area_amount[area],
            .spent = {snake_has_spent(&position->snakes[ORANGE], area),
                      snake_has_spent(&position->snakes[BLUE], area)},
            .wall = rules->wall[space],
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
