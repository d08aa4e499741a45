#include "picture/scene.h"

#include "play/placing.h"
#include "play/rings.h"
#include "play/turn.h"

enum { TURNS_OF_WARNING = 2 };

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
        if (segment == snake->span - 1) {
            tile->stacked += snake->length - snake->span;
        }
        if (segment > 0) {
            tile->onward = board_direction(scene->board, space,
                                           position_segment(position, player, segment - 1));
        }
    }
}

static Player home_of(const Position *position, Place place) {
    const Rules *rules = position->rules;
    const int home_rows[PLAYERS] = {0, rules->board.rows - 1};
    for (Player player = ORANGE; player < rules_players(rules); player++) {
        if (place.row == home_rows[player] && position->snakes[player].length == 0) {
            return player;
        }
    }
    return NOBODY;
}

static bool is_dark(const Board *board, Place place) {
    if (board->grid == GRID_SQUARE) {
        return (place.column + place.row) % 2 == 0;
    }
    return place.column % 2 == 0;
}

/* A growth space pays only a head that comes from outside it. */
static bool is_spent(const Position *position, Player player, int area) {
    const Snake *snake = &position->snakes[player];
    const bool is_inside =
        area != NO_AREA && snake->length > 0 && position->rules->area[snake->head] == area;
    return is_inside || snake_has_spent(snake, area);
}

static Tile ground_of(const Game *game, Space space) {
    const Position *position = &game->position;
    const Rules *rules = game_rules(game);
    const Place place = rules->board.places[space];
    const int area = rules->area[space];
    const int warning = TURNS_OF_WARNING * rules->settings.setup.players;
    Tile tile = {
        .dark = is_dark(&rules->board, place),
        .home = home_of(position, place),
        .growth = rules_growth_at(rules, space),
        .zone = rules->zone[space],
        .spent = {is_spent(position, ORANGE, area),
                  is_spent(position, rules_solo(rules) ? ORANGE : BLUE, area)},
        .wall = (position->cells[space] & CELL_WALL) != 0,
        .closed = space_is_closed(position, space),
        .closing = rules->settings.board.shrink > 0 && !game_over(game) && !rules->wall[space] &&
                   rules->ring[space] == position->closed_rings + 1 &&
                   plies_until_closing(position) <= warning,
        .pellet = (position->cells[space] & CELL_PELLET) != 0,
        .orb = space == position->orb ? rules->settings.food.runaway : 0,
        .owner = NOBODY,
        .onward = NO_DIRECTION,
    };
    for (Player player = ORANGE; player < rules_players(rules) && !tile.wall; player++) {
        tile.goal[player] =
            rules->goal_lines[space] & position_in_force_for(position, player)->goal;
    }
    for (Direction side = 0; area != NO_AREA && side < DIRECTIONS; side++) {
        if (rules_entering(rules, rules->board.next[space][side], space)) {
            tile.borders |= 1U << side;
        }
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
    const Player mover = cursor->node->effect.mover == ORANGE ? ORANGE : BLUE;
    scene->on_top = mover;
    add_snake(scene, opponent(mover));
    add_snake(scene, mover);
    if (ending_is_crash(game->result.ending)) {
        scene->tiles[position_head(position, mover)].crash = true;
    }
}

void scene_add_countdowns(Scene *scene, int most_moves) {
    const Position *position = &scene->game->position;
    for (Player player = ORANGE; player < NOBODY && !game_over(scene->game); player++) {
        for (int segment = position->snakes[player].span - 1; segment >= 0; segment--) {
            const int moves = moves_until_free(position, player, segment);
            scene->tiles[position_segment(position, player, segment)].countdown =
                segment > 0 && moves <= most_moves ? moves : 0;
        }
    }
}

void scene_add_threats(Scene *scene) {
    Position position;
    position_copy(&position, &scene->game->position);
    position_give_turn(&position, opponent(position.turn));
    if (game_over(scene->game) || position_placing(&position)) {
        return;
    }
    MoveIterator moves;
    move_iterator_open(&moves, &position);
    for (int i = 0; i < moves.sorted.count; i++) {
        MoveEffect effect;
        effect_of(&effect, &position, moves.sorted.at[i]);
        for (int step = 1; step <= effect.steps && !effect_loses(&effect); step++) {
            scene->tiles[effect_path(&effect, scene->board, step)].threatened = true;
        }
    }
}

void scene_add_ghost(Scene *scene, const MoveEffect *effect, GhostKind kind) {
    const bool is_placing = move_kind(effect->move) == MOVE_PLACE;
    Ghost *ghost = &scene->ghosts[scene->ghost_count++];
    *ghost = (Ghost){kind, .player = effect->mover};
    if (is_placing) {
        Space spaces[MAX_PLACED_LENGTH];
        ghost->count = placing_spaces(scene->board, effect->move, spaces);
        for (int i = 0; i < ghost->count; i++) {
            ghost->spaces[i] = spaces[ghost->count - 1 - i];
        }
    } else if (effect->steps > 0) {
        ghost->count = effect->steps + 1;
        for (int step = 0; step < ghost->count; step++) {
            ghost->spaces[step] = effect_path(effect, scene->board, step);
        }
    }
    /* A move's first space is where the head stands now, which is no part of the ghost. */
    for (int i = is_placing ? 0 : 1; i < ghost->count; i++) {
        Tile *tile = &scene->tiles[ghost->spaces[i]];
        const bool is_end = i + 1 == ghost->count;
        if (is_end || !tile->ends_ghost) {
            tile->ghost = kind;
            tile->ghost_player = effect->mover;
            tile->ends_ghost = is_end;
        }
    }
}
