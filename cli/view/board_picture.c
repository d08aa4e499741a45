#include "view/board_picture.h"

#include "base/utf8.h"

typedef struct {
    Pixels pixels;
    const Scene *scene;
    int thickness; /* of a body, in lanes */
    bool painted[MAX_SPACES];
} Painting;

int picture_scale(const Board *board, Point room) {
    for (int scale = LARGEST_SCALE; scale >= SMALLEST_SCALE; scale--) {
        const Point size = pixels_size(board, scale);
        if (size.x <= min_int(room.x, CANVAS_COLUMNS) && size.y <= min_int(room.y, CANVAS_ROWS)) {
            return scale;
        }
    }
    return 0;
}

static bool pays(const Scene *scene, const Tile *tile, Player player) {
    return tile->growth > 0 && !tile->spent[player] &&
           player < rules_players(game_rules(scene->game));
}

static Paint ground_of(const Scene *scene, Space space) {
    const Tile *tile = &scene->tiles[space];
    const Place place = scene->board->places[space];
    const bool dark = (place.column + (scene->board->grid == GRID_SQUARE ? place.row : 0)) % 2 == 0;
    if (tile->wall) {
        return PAINT_WALL;
    }
    if (tile->threatened) {
        return dark ? PAINT_DARK_THREAT : PAINT_LIGHT_THREAT;
    }
    if (tile->closing) {
        return dark ? PAINT_DARK_CLOSING : PAINT_LIGHT_CLOSING;
    }
    if (tile->growth > 0) {
        return pays(scene, tile, ORANGE) || pays(scene, tile, BLUE) ? PAINT_GROWTH : PAINT_SPENT;
    }
    return dark ? PAINT_DARK_SPACE : PAINT_LIGHT_SPACE;
}

/* Wider than a body where the space allows, with some ground left round it. */
static Shape blob(const Painting *painting) {
    const int lanes = painting->pixels.lanes;
    return pixels_square(&painting->pixels, lanes > 4 ? lanes - 2 : lanes);
}

static void paint_ground(Painting *painting, Space space) {
    Pixels *pixels = &painting->pixels;
    const Tile *tile = &painting->scene->tiles[space];
    pixels_fill(pixels, space, pixels_square(pixels, pixels->lanes),
                ground_of(painting->scene, space));
    if (tile->pellet || tile->orb) {
        pixels_fill(pixels, space, blob(painting), tile->orb ? PAINT_ORB : PAINT_PELLET);
    } else if (tile->threatened && tile->growth > 0 && pixels->lanes > 4) {
        pixels_fill(pixels, space, blob(painting), PAINT_GROWTH);
    }
}

static void paint_link(Painting *painting, Space from, Space to, int thickness, Paint paint) {
    Pixels *pixels = &painting->pixels;
    pixels_fill(pixels, from,
                pixels_arm(pixels, thickness, board_direction(pixels->board, from, to)), paint);
}

/* From the tail on, so that the later of two passes lies on top, with a dark edge as on a knot. */
static void paint_body(Painting *painting, Player player) {
    const Position *position = &painting->scene->game->position;
    const int span = position->snakes[player].span;
    const int staying = span - scene_leaving(painting->scene, player);
    const int thickness = painting->thickness;
    Pixels *pixels = &painting->pixels;
    for (int segment = span - 1; segment >= 0; segment--) {
        const Space space = position_segment(position, player, segment);
        const Paint paint =
            segment < staying ? snake_paints(player).body : snake_paints(player).leaving;
        if (painting->painted[space]) {
            pixels_fill(pixels, space, pixels_square(pixels, min_int(thickness + 2, pixels->lanes)),
                        PAINT_BLACK);
        }
        painting->painted[space] = true;
        if (segment < span - 1) {
            paint_link(painting, space, position_segment(position, player, segment + 1), thickness,
                       paint);
        }
        if (segment > 0) {
            paint_link(painting, space, position_segment(position, player, segment - 1), thickness,
                       paint);
        }
    }
}

static Paint head_paint(const Tile *tile) {
    return tile->crash ? PAINT_CRASH : snake_paints(tile->owner).head;
}

/* In a small space the head takes all but the corners, which show what it stands on. */
static void paint_head(Painting *painting, Space space) {
    Pixels *pixels = &painting->pixels;
    const Tile *tile = &painting->scene->tiles[space];
    const bool whole = pixels->lanes <= 6 && tile->growth == 0 && !tile->threatened;
    pixels_fill(pixels, space, whole ? pixels_square(pixels, pixels->lanes) : blob(painting),
                head_paint(tile));
}

static void paint_ghost(Painting *painting, const Ghost *ghost) {
    const Paint paint = snake_paints(ghost->player).ghost;
    const int thickness = min_int(painting->thickness, 2);
    for (int i = 1; i < ghost->count; i++) {
        paint_link(painting, ghost->spaces[i - 1], ghost->spaces[i], thickness, paint);
        paint_link(painting, ghost->spaces[i], ghost->spaces[i - 1], thickness, paint);
    }
    if (ghost->count > 0) {
        pixels_fill(&painting->pixels, ghost->spaces[ghost->count - 1], blob(painting), paint);
    }
}

typedef struct {
    char text[16];
    Paint fore; /* PAINT_NONE for whichever reads best */
    Paint back; /* PAINT_NONE for what is there */
} TileLabel;

/* A growth space that pays only one player says whom: "B+1". */
static TileLabel growth_label(const Scene *scene, const Tile *tile, int room) {
    const bool orange = pays(scene, tile, ORANGE);
    const bool blue = pays(scene, tile, BLUE);
    const Player only = orange ? ORANGE : BLUE;
    TileLabel label = {.fore = orange || blue ? PAINT_WHITE : PAINT_GREY};
    if (orange == blue || rules_solo(game_rules(scene->game))) {
        snprintf(label.text, sizeof label.text, "+%d", orange ? tile->growth : 0);
    } else {
        label.fore = snake_paints(only).head;
        snprintf(label.text, sizeof label.text, room > 2 ? "%c+%d" : "%c+", player_name(only)[0],
                 tile->growth);
    }
    label.fore = tile->closing ? PAINT_NONE : label.fore;
    return label;
}

static TileLabel mark_label(const Tile *tile, int room) {
    TileLabel label = {.back = tile->risky && !tile->head ? PAINT_CRASH : PAINT_NONE};
    const int spare = room - slice_of(tile->mark).length;
    snprintf(label.text, sizeof label.text, "%s%s%s",
             spare < 2     ? ""
             : tile->risky ? "!"
                           : "[",
             tile->mark,
             spare < 1     ? ""
             : tile->risky ? "!"
             : spare < 2   ? ""
                           : "]");
    return label;
}

static TileLabel label_of(const Scene *scene, const Tile *tile, int room) {
    TileLabel label = {.text = ""};
    if (tile->mark[0]) {
        label = mark_label(tile, room);
    } else if (tile->clickable) {
        snprintf(label.text, sizeof label.text, "%s", room > 2 ? "[ ]" : "[]");
    } else if (tile->head) {
        label = (TileLabel){{player_name(tile->owner)[0]}, PAINT_NONE, head_paint(tile)};
    } else if (tile->stacked > 0) {
        snprintf(label.text, sizeof label.text, "×%d", tile->stacked + 1);
        label.back = snake_paints(tile->owner).body;
    } else if (tile->owner != NOBODY || tile->on_ghost || tile->wall) {
        return label;
    } else if (tile->growth > 0) {
        label = growth_label(scene, tile, room);
    } else if (tile->orb) {
        label = (TileLabel){"@", PAINT_NONE, PAINT_ORB};
    } else if (tile->last_move && !tile->pellet) {
        label = (TileLabel){"•", snake_paints(scene->on_top).body, PAINT_NONE};
    } else if (tile->closing && !tile->pellet) {
        label = (TileLabel){"×", PAINT_GREY, PAINT_NONE};
    }
    return label;
}

static void draw_label(Canvas *canvas, Point corner, const Painting *painting, Space space) {
    const Pixels *pixels = &painting->pixels;
    const Place place = pixels->board->places[space];
    const Point centre = pixels_centre(pixels->board, pixels->scale, place);
    const int room = pixels->board->grid == GRID_DIAMOND ? 2 * pixels->scale - 1 : pixels->scale;
    const TileLabel label = label_of(painting->scene, &painting->scene->tiles[space], room);
    const Paint back = label.back != PAINT_NONE ? label.back : pixels_middle(pixels, space);
    canvas_paint(canvas, corner.x + centre.x - (utf8_length(slice_of(label.text)) - 1) / 2,
                 corner.y + centre.y, INK_STRONG,
                 label.fore != PAINT_NONE ? label.fore : paint_for_text_on(back), back, label.text);
    canvas_assign(canvas, corner.x + centre.x, corner.y + centre.y, space);
}

void picture_draw(Canvas *canvas, Point corner, const Scene *scene, int scale) {
    Painting painting = {.scene = scene};
    pixels_init(&painting.pixels, scene->board, scale);
    const int lanes = painting.pixels.lanes;
    painting.thickness = scene->board->grid == GRID_DIAMOND ? scale / 2 * 2 : (lanes + 1) / 2;
    painting.thickness += lanes > 4 ? (lanes - painting.thickness) % 2 : 0;
    for (Space space = 0; space < scene->board->spaces; space++) {
        paint_ground(&painting, space);
    }
    paint_body(&painting, opponent(scene->on_top));
    paint_body(&painting, scene->on_top);
    for (int i = 0; i < scene->ghost_count; i++) {
        paint_ghost(&painting, &scene->ghosts[i]);
    }
    for (Space space = 0; space < scene->board->spaces; space++) {
        if (scene->tiles[space].head) {
            paint_head(&painting, space);
        }
    }
    pixels_draw(&painting.pixels, canvas, corner);
    for (Space space = 0; space < scene->board->spaces; space++) {
        draw_label(canvas, corner, &painting, space);
    }
}
