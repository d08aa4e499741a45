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

void scene_init(Scene *scene, const Record *record) {
    const Game *game = &record->game;
    const Rules *rules = game_rules(game);
    const Position *position = &game->position;
    scene->record = record;
    scene->game = game;
    scene->board = &rules->board;
    scene->last_mover = NOBODY;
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
    /* Whoever moved last lies on top. */
    const Player mover = rules_mover(rules, game->ply);
    add_snake(scene, opponent(mover));
    add_snake(scene, mover);
    if (ending_is_crash(game->result.ending)) {
        scene->tiles[position_head(position, mover)].crash = true;
    }
}

void scene_add_move(Scene *scene, const Walk *walk) {
    if (move_kind(walk->move) > MOVE_DASH) {
        return;
    }
    scene->last_mover = walk->mover;
    for (int step = 0; step < walk->steps; step++) {
        Tile *from = &scene->tiles[walk_space(walk, scene->board, step)];
        from->last_move = true;
        from->onward = move_step(walk->move, step);
    }
}

void scene_of_last_move(Scene *scene, Record *record) {
    Walk walk;
    const bool moved = game_last_move(&record->game, &walk);
    scene_init(scene, record);
    if (moved) {
        scene_add_move(scene, &walk);
    }
}
