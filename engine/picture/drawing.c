#include "picture/drawing.h"

#include "base/utf8.h"
#include "picture/svg.h"

enum { LONGEST_GLIDE = MAX_DASH_STEPS + MAX_DASH_COST + 2 };

typedef struct {
    Buffer *out;
    const Board *board;
    bool is_sample; /* A sample's shapes are all centred on {0, 0}. */
} Painter;

static void put(Painter painter, Shape shape) {
    const Point at = painter.is_sample ? (Point){0, 0} : svg_centre(painter.board, shape.space);
    svg_shape(painter.out, painter.board, &shape, at);
}

static bool pays(const Tile *tile, Player player) {
    return tile->growth != 0 && !tile->spent[player] && !tile->wall;
}

static Paint shade(Paint light, const Tile *tile) {
    return tile->dark ? light + 1 : light;
}

static Paint ground_paint(const Tile *tile) {
    if (tile->noted) {
        return PAINT_NOTED;
    }
    if (tile->wall) {
        return tile->closed ? PAINT_CLOSED : PAINT_WALL;
    }
    if (tile->threatened) {
        return shade(PAINT_LIGHT_THREAT, tile);
    }
    if (tile->goal[ORANGE]) {
        return tile->goal[BLUE] ? PAINT_GOAL : PAINT_ORANGE_GOAL;
    }
    if (tile->goal[BLUE]) {
        return PAINT_BLUE_GOAL;
    }
    if (tile->closing) {
        return PAINT_CLOSING;
    }
    if (tile->zone > 0) {
        return PAINT_ZONE;
    }
    if (pays(tile, ORANGE) || pays(tile, BLUE)) {
        return tile->growth < 0 ? PAINT_POISON : shade(PAINT_LIGHT_GROWTH, tile);
    }
    if (tile->home != NOBODY) {
        return paint_for(PAINT_ORANGE_HOME, tile->home);
    }
    return shade(PAINT_LIGHT_GROUND, tile);
}

static Paint worth_paint(const Tile *tile) {
    return tile->growth < 0 ? PAINT_WARNING : PAINT_WORTH;
}

static void put_on_ground(Painter painter, const Tile *tile, Space space) {
    for (Direction side = 0; side < DIRECTIONS && !tile->wall; side++) {
        if (tile->borders >> side & 1) {
            put(painter, (Shape){SHAPE_BORDER, space, worth_paint(tile), .onward = side});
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
    if (pays(tile, ORANGE) != pays(tile, BLUE)) {
        const Player only = pays(tile, ORANGE) ? ORANGE : BLUE;
        label->paint = paint_for(PAINT_ORANGE, only);
        text_format(label->text, SHAPE_TEXT_SIZE, "%c%+d", player_name(only)[0], tile->growth);
    } else if (pays(tile, ORANGE)) {
        label->paint = worth_paint(tile);
        text_format(label->text, SHAPE_TEXT_SIZE, "%+d", tile->growth);
    } else {
        label->paint = PAINT_FAINT;
        text_format(label->text, SHAPE_TEXT_SIZE, "+0");
    }
}

static Paint ghost_paint(GhostKind kind, Player player) {
    if (kind == GHOST_PREVIEW) {
        return paint_for(PAINT_ORANGE_GHOST, player);
    }
    return kind == GHOST_PLAYED ? PAINT_PLAYED : PAINT_BETTER;
}

/* A ring goes round whatever is on the space, so that no mark hides a body. */
static void put_marks(Painter painter, const Tile *tile, Space space) {
    static const char signs[] = {[GHOST_PLAYED] = '?', [GHOST_BETTER] = '!'};
    const Paint paint =
        tile->ends_ghost ? ghost_paint(tile->ghost, tile->ghost_player) : PAINT_MARK;
    const bool is_covered = tile->owner != NOBODY;
    if (tile->ends_ghost && !is_covered) {
        Shape end = {SHAPE_DISC, space, .paint = paint};
        end.text[0] = signs[tile->ghost];
        put(painter, end);
    }
    if (tile->mark_bites || (tile->ends_ghost && is_covered)) {
        put(painter, (Shape){SHAPE_RING, space, .paint = paint});
    } else if (tile->mark > 0 || tile->clickable) {
        put(painter, (Shape){SHAPE_DOT, space, PAINT_MARK, .aside = tile->mark == 0});
    }
}

static void put_label(Painter painter, const Tile *tile, Space space) {
    const bool is_marked = tile->mark > 0 || tile->clickable || tile->ghost != GHOST_NONE;
    Shape label = {SHAPE_LABEL, space, PAINT_NONE, .aside = is_marked || tile->pellet};
    if (tile->owner != NOBODY || tile->wall) {
        return;
    }
    if (tile->growth != 0) {
        label_growth(&label, tile);
    } else if (tile->orb > 0) {
        text_format(label.text, SHAPE_TEXT_SIZE, "+%d", tile->orb);
    } else if (tile->goal[ORANGE] || tile->goal[BLUE]) {
        text_format(label.text, SHAPE_TEXT_SIZE, "★");
    } else if (tile->zone == 1) {
        text_format(label.text, SHAPE_TEXT_SIZE, "≈");
    } else if (tile->zone > 1) {
        text_format(label.text, SHAPE_TEXT_SIZE, "≈%d", tile->zone);
    } else if (tile->closing && !label.aside) {
        label.paint = PAINT_WARNING;
        text_format(label.text, SHAPE_TEXT_SIZE, "×");
    }
    if (label.text[0]) {
        put(painter, label);
    }
}

/* A stack's count matters more than its timer, since it decides whether the tail can be bitten. */
static void put_bead(Painter painter, Shape bead, const Tile *tile, bool is_on_top) {
    bead.kind = SHAPE_BEAD;
    if (is_on_top && tile->stacked > 0) {
        text_format(bead.text, SHAPE_TEXT_SIZE, "×%d", tile->stacked + 1);
    } else if (is_on_top && tile->countdown > 0) {
        text_format(bead.text, SHAPE_TEXT_SIZE, "%d", tile->countdown);
    }
    put(painter, bead);
}

/* A track locates a snake on its trail, both now and before the last move. */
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
    if (to < track->old_tail || to > track->head) {
        return NO_DIRECTION;
    }
    return board_direction(track->scene->board, space_at(track, from), space_at(track, to));
}

static Paint body_paint(const Tile *tile, Player player) {
    return paint_for(tile->bitable ? PAINT_ORANGE_BITABLE : PAINT_ORANGE, player);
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

/* The body is drawn from the tail on, so that where it crosses itself the later pass is on top. */
static void put_body(Painter painter, const Track *track) {
    for (Stamp stamp = track->tail; stamp <= track->head && track->head > track->tail; stamp++) {
        Shape part = part_at(track, stamp);
        if (stamp == track->tail) {
            put_tail(painter, track);
            part.back = NO_DIRECTION;
        } else {
            put(painter, part);
        }
        if (stamp < track->head) {
            const bool on_top =
                track->scene->game->position.visited[part.space][track->player] == stamp;
            put_bead(painter, part, &track->scene->tiles[part.space], on_top);
        }
    }
}

static void put_head(Painter painter, const Track *track) {
    Shape head = part_at(track, track->head);
    head.kind = SHAPE_HEAD;
    if (head.back != NO_DIRECTION) {
        head.onward = direction_opposite(head.back);
    } else { /* A head with no body faces away from home. */
        head.onward = track->player == ORANGE ? 0 : direction_opposite(0);
    }
    head.paint = paint_for(PAINT_ORANGE_HEAD, track->player);
    put_travelling(painter, head, track, track->old_head, track->head);
}

static void put_route(Painter painter, const Ghost *ghost) {
    const Space *spaces = ghost->spaces;
    for (int i = 0; i < ghost->count; i++) {
        Shape part = {SHAPE_ROUTE, spaces[i], ghost_paint(ghost->kind, ghost->player), NO_DIRECTION,
                      .onward = NO_DIRECTION};
        if (i > 0) {
            part.back = board_direction(painter.board, spaces[i], spaces[i - 1]);
        }
        if (i + 1 < ghost->count) {
            part.onward = board_direction(painter.board, spaces[i], spaces[i + 1]);
        }
        put(painter, part);
    }
}

void draw_scene(Buffer *out, const Scene *scene) {
    const Painter painter = {out, scene->board, false};
    const Space spaces = scene->board->spaces;
    const Track tracks[PLAYERS] = {track_of(scene, opponent(scene->on_top)),
                                   track_of(scene, scene->on_top)};
    svg_coordinates(out, scene->board);
    for (Space space = 0; space < spaces; space++) {
        put(painter, (Shape){SHAPE_GROUND, space, .paint = ground_paint(&scene->tiles[space])});
    }
    for (Space space = 0; space < spaces; space++) {
        put_on_ground(painter, &scene->tiles[space], space);
    }
    for (int i = 0; i < PLAYERS; i++) {
        put_body(painter, &tracks[i]);
    }
    for (int i = 0; i < scene->ghost_count; i++) {
        put_route(painter, &scene->ghosts[i]);
    }
    for (const Track *track = tracks; track < tracks + PLAYERS; track++) {
        if (track->head >= track->tail) {
            put_head(painter, track);
        }
    }
    for (Space space = 0; space < spaces; space++) {
        put_marks(painter, &scene->tiles[space], space);
        put_label(painter, &scene->tiles[space], space);
    }
}

void draw_sample(Buffer *out, const Board *board, const Tile *tile) {
    const Painter painter = {out, board, true};
    put(painter, (Shape){SHAPE_GROUND, .paint = ground_paint(tile)});
    put_on_ground(painter, tile, 0);
    if (tile->owner != NOBODY) {
        const Shape part = {
            SHAPE_BODY,           0, body_paint(tile, tile->owner), direction_opposite(1), 1,
            .player = tile->owner};
        put(painter, part);
        put_bead(painter, part, tile, true);
    }
    put_marks(painter, tile, 0);
    put_label(painter, tile, 0);
}
