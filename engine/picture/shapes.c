#include "picture/shapes.h"

#include "base/utf8.h"

static void put(Painter painter, Shape shape) {
    painter.paint(painter.context, &shape);
}

static bool pays(const Tile *tile, Player player) {
    return tile->growth > 0 && !tile->spent[player] && !tile->wall;
}

static Paint ground_paint(const Tile *tile) {
    if (tile->noted) {
        return PAINT_NOTED;
    }
    if (tile->wall) {
        return tile->closed ? PAINT_CLOSED : PAINT_WALL;
    }
    if (tile->threatened) {
        return tile->dark ? PAINT_DARK_THREAT : PAINT_LIGHT_THREAT;
    }
    if (tile->goal[ORANGE] || tile->goal[BLUE]) {
        return tile->goal[ORANGE] == tile->goal[BLUE]
                   ? PAINT_GOAL
                   : paint_for(PAINT_ORANGE_GOAL, tile->goal[BLUE] ? BLUE : ORANGE);
    }
    if (tile->closing) {
        return PAINT_CLOSING;
    }
    if (pays(tile, ORANGE) || pays(tile, BLUE)) {
        return tile->owner != NOBODY ? PAINT_COVERED_GROWTH
               : tile->dark          ? PAINT_DARK_GROWTH
                                     : PAINT_LIGHT_GROWTH;
    }
    if (tile->home != NOBODY) {
        return paint_for(PAINT_ORANGE_HOME, tile->home);
    }
    return tile->dark ? PAINT_DARK_GROUND : PAINT_LIGHT_GROUND;
}

static void put_on_ground(Painter painter, const Tile *tile, Space space) {
    for (Direction side = 0; side < DIRECTIONS && !tile->wall; side++) {
        if (tile->borders >> side & 1) {
            put(painter, (Shape){SHAPE_BORDER, space, PAINT_WORTH, .onward = side});
        }
    }
    if (tile->pellet || tile->orb > 0) {
        put(painter, (Shape){SHAPE_DISC, space, .paint = tile->pellet ? PAINT_PELLET : PAINT_ORB});
    }
    if (tile->crash) {
        put(painter, (Shape){SHAPE_BURST, space, .paint = PAINT_CRASH});
    }
}

/* A growth space that pays only one player says whom: "B+1". */
static void label_growth(Shape *label, const Tile *tile) {
    const Player only = pays(tile, ORANGE) ? ORANGE : BLUE;
    if (pays(tile, ORANGE) == pays(tile, BLUE)) {
        label->paint = pays(tile, ORANGE) ? PAINT_WORTH : PAINT_FAINT;
        text_format(label->text, SHAPE_TEXT_SIZE, "+%d", pays(tile, ORANGE) ? tile->growth : 0);
    } else {
        label->paint = paint_for(PAINT_ORANGE, only);
        text_format(label->text, SHAPE_TEXT_SIZE, "%c+%d", player_name(only)[0], tile->growth);
    }
}

static void put_mark(Painter painter, const Tile *tile, Space space, Player mover) {
    Shape mark = {SHAPE_MARK, space, .aside = tile->head,
                  .paint = tile->risky ? PAINT_CRASH : paint_for(PAINT_ORANGE_GHOST, mover)};
    text_format(mark.text, SHAPE_TEXT_SIZE, tile->mark > 0 ? "%d" : "", tile->mark);
    put(painter, mark);
}

/* A mark takes the middle of its space from all but a head, and hides nothing. */
static void put_labels(Painter painter, const Tile *tile, Space space, Player mover) {
    const bool marked = tile->mark > 0 || tile->clickable;
    const bool bare = tile->owner == NOBODY && !tile->pellet;
    Shape label = {SHAPE_LABEL, space, PAINT_NONE, .aside = marked || !bare || tile->on_ghost};
    if (tile->growth > 0 && !tile->wall && (bare || (marked && !tile->head))) {
        label_growth(&label, tile);
    } else if (tile->stacked > 0 && !marked && tile->countdown == 0) {
        text_format(label.text, SHAPE_TEXT_SIZE, "×%d", tile->stacked + 1);
    } else if (tile->orb > 0) {
        text_format(label.text, SHAPE_TEXT_SIZE, "+%d", tile->orb);
    } else if (bare && (tile->goal[ORANGE] || tile->goal[BLUE])) {
        text_format(label.text, SHAPE_TEXT_SIZE, "★");
    } else if (bare && !label.aside && (tile->passed != NOBODY || tile->closing)) {
        label.paint = tile->closing ? PAINT_WARNING : paint_for(PAINT_ORANGE_LEAVING, tile->passed);
        text_format(label.text, SHAPE_TEXT_SIZE, "%s", tile->closing ? "×" : "·");
    }
    if (marked) {
        put_mark(painter, tile, space, mover);
    }
    if (label.text[0]) {
        put(painter, label);
    }
}

static void put_bead(Painter painter, Shape bead, int countdown) {
    bead.kind = SHAPE_BEAD;
    text_format(bead.text, SHAPE_TEXT_SIZE, countdown > 0 ? "%d" : "", countdown);
    put(painter, bead);
}

/* A snake by the stamps of its trail, which still holds where it was before the last move. */
typedef struct {
    const Scene *scene;
    Player player;
    Stamp head;
    Stamp tail;
    Stamp old_head;
    Stamp old_tail;
} Track;

static Space space_at(const Track *track, Stamp stamp) {
    return position_trail(&track->scene->game->position, track->player, stamp)->space;
}

static Direction towards(const Track *track, Stamp from, Stamp to) {
    return to < track->old_tail || to > track->head
               ? NO_DIRECTION
               : board_direction(track->scene->board, space_at(track, from), space_at(track, to));
}

static Paint body_paint(const Tile *tile, Player player) {
    return paint_for(tile->bitable          ? PAINT_ORANGE_BITABLE
                     : tile->countdown == 1 ? PAINT_ORANGE_LEAVING
                                            : PAINT_ORANGE,
                     player);
}

static Shape part_at(const Track *track, Stamp stamp) {
    const Space space = space_at(track, stamp);

    Shape part = {SHAPE_BODY,
                  space,
                  body_paint(&track->scene->tiles[space], track->player),
                  towards(track, stamp, stamp - 1),
                  towards(track, stamp, stamp + 1),
                  .player = track->player};
    if (stamp >= track->old_head && track->head > track->old_head) {
        part.motion = MOTION_ENTERS;
        part.steps = track->head - track->old_head;
        part.step = stamp - track->old_head;
    }
    return part;
}

static void put_travelling(Painter painter, Shape shape, const Track *track, Stamp from, Stamp to) {
    Space route[LONGEST_GLIDE + 1];
    shape.motion = to > from ? MOTION_TRAVELS : MOTION_NONE;
    shape.route = route;
    shape.steps = to - from;
    for (int step = 0; step <= shape.steps; step++) {
        route[step] = space_at(track, from + step);
    }
    put(painter, shape);
}

static void put_tail(Painter painter, const Track *track) {
    for (Stamp stamp = track->old_tail; stamp <= track->tail && track->tail > track->old_tail;
         stamp++) {
        Shape left = part_at(track, stamp);
        left.motion = MOTION_LEAVES;
        left.steps = track->tail - track->old_tail;
        left.step = stamp - track->old_tail;
        put(painter, left);
    }
    Shape tail = part_at(track, track->tail);
    tail.kind = SHAPE_TAIL;
    put_travelling(painter, tail, track, track->old_tail, track->tail);
}

static Track track_of(const Scene *scene, Player player) {
    const Game *game = scene->game;
    const Snake *snake = &game->position.snakes[player];
    const bool glides =
        scene->glides && player == scene->on_top && scene->cursor->node->effect.steps > 0;
    const Snake *before = glides ? &game->plies[game_ply(game)].undo.before : snake;
    return (Track){scene,          player,
                   snake->newest,  snake_stamp_behind(snake, snake->span - 1),
                   before->newest, snake_stamp_behind(before, before->span - 1)};
}

/* From the tail on, so that the later of two passes lies on top. */
static void put_body(Painter painter, const Track *track, bool covered[MAX_SPACES]) {
    for (Stamp stamp = track->tail; stamp <= track->head && track->head > track->tail; stamp++) {
        Shape part = part_at(track, stamp);
        part.over = covered[part.space];
        covered[part.space] = true;
        if (stamp == track->tail) {
            put_tail(painter, track);
        } else {
            put(painter, part);
        }
        if (stamp < track->head) {
            part.back = stamp == track->tail ? NO_DIRECTION : part.back;
            const bool on_top =
                track->scene->game->position.visited[part.space][track->player] == stamp;
            put_bead(painter, part, on_top ? track->scene->tiles[part.space].countdown : 0);
        }
    }
}

static void put_head(Painter painter, const Track *track) {
    Shape head = part_at(track, track->head);
    const Direction up_the_board = track->player == ORANGE ? 0 : direction_opposite(0);
    head.kind = SHAPE_HEAD;
    head.onward = head.back == NO_DIRECTION ? up_the_board : direction_opposite(head.back);
    head.paint = paint_for(PAINT_ORANGE_HEAD, track->player);
    put_travelling(painter, head, track, track->old_head, track->head);
}

static void put_ghost(Painter painter, const Board *board, const Ghost *ghost) {
    const Space *spaces = ghost->spaces;
    for (int i = 0; i < ghost->count; i++) {
        const bool last = i + 1 == ghost->count;
        Shape part = {SHAPE_ROUTE, spaces[i], paint_for(PAINT_ORANGE_GHOST, ghost->player),
                      i > 0 ? board_direction(board, spaces[i], spaces[i - 1]) : NO_DIRECTION,
                      .onward =
                          last ? NO_DIRECTION : board_direction(board, spaces[i], spaces[i + 1])};
        put(painter, part);
        if (last) {
            part.kind = SHAPE_DISC;
            put(painter, part);
        }
    }
}

void shapes_of_scene(const Scene *scene, Painter painter) {
    const Space spaces = scene->board->spaces;
    const Track tracks[PLAYERS] = {track_of(scene, opponent(scene->on_top)),
                                   track_of(scene, scene->on_top)};
    bool covered[MAX_SPACES] = {false};
    for (Space space = 0; space < spaces; space++) {
        put(painter, (Shape){SHAPE_GROUND, space, .paint = ground_paint(&scene->tiles[space])});
    }
    for (Space space = 0; space < spaces; space++) {
        put_on_ground(painter, &scene->tiles[space], space);
    }
    for (int i = 0; i < PLAYERS; i++) {
        put_body(painter, &tracks[i], covered);
    }
    for (int i = 0; i < scene->ghost_count; i++) {
        put_ghost(painter, scene->board, &scene->ghosts[i]);
    }
    for (const Track *track = tracks; track < tracks + PLAYERS; track++) {
        if (track->head >= track->tail) {
            put_head(painter, track);
        }
    }
    for (Space space = 0; space < spaces; space++) {
        put_labels(painter, &scene->tiles[space], space, scene->game->position.turn);
    }
}

void shapes_of_sample(const Tile *tile, Painter painter) {
    Shape part = {SHAPE_BODY,           0, body_paint(tile, tile->owner), direction_opposite(1), 1,
                  .player = tile->owner};
    put(painter, (Shape){SHAPE_GROUND, .paint = ground_paint(tile)});
    put_on_ground(painter, tile, 0);
    if (tile->head) {
        part.kind = SHAPE_HEAD;
        part.paint = paint_for(PAINT_ORANGE_HEAD, tile->owner);
        put(painter, part);
    } else if (tile->owner != NOBODY) {
        put(painter, part);
        put_bead(painter, part, tile->countdown);
    }
    put_labels(painter, tile, 0, ORANGE);
}
