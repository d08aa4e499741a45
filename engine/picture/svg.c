#include "picture/svg.h"

#include "base/utf8.h"

enum { MARGIN = 26, DIAMOND_PITCH = 36, ASIDE = 19 };

static const Point MIDDLE = {0, 0};

static const struct {
    const char *name;
    const char *fill;
    const char *outline;
} paints[PAINT_COUNT] = {
    [PAINT_NONE] = {"plain", "#2b2620", "#2b2620"},
    [PAINT_WHITE] = {"white", "#fff", "#555"},
    [PAINT_FAINT] = {"faint", "#857a68", "#857a68"},
    [PAINT_LIGHT_GROUND] = {"light", "#f7f0de", "#cfc3a6"},
    [PAINT_DARK_GROUND] = {"dark", "#ece1c6", "#cfc3a6"},
    [PAINT_LIGHT_GROWTH] = {"light-growth", "#cde8bd", "#b4cf9f"},
    [PAINT_DARK_GROWTH] = {"dark-growth", "#bfe0ad", "#b4cf9f"},
    [PAINT_LIGHT_THREAT] = {"light-threat", "#ebd3f0", "#cfc3a6"},
    [PAINT_DARK_THREAT] = {"dark-threat", "#e0c2e7", "#cfc3a6"},
    [PAINT_POISON] = {"poison", "#f2c4bd", "#d9a097"},
    [PAINT_ZONE] = {"zone", "#d3c3a0", "#b5a27a"},
    [PAINT_CLOSING] = {"closing", "#f5e0d8", "#dcb9ad"},
    [PAINT_CLOSED] = {"closed", "#fff", "#eee9de"},
    [PAINT_WALL] = {"wall", "#8d8579", "#6b6152"},
    [PAINT_NOTED] = {"noted", "#ffe45c", "#c9a400"},
    [PAINT_WORTH] = {"worth", "#2c7022", "#4d9440"},
    [PAINT_WARNING] = {"warning", "#b9584a", "#b9584a"},
    [PAINT_PELLET] = {"pellet", "#46ad3c", "#23611c"},
    [PAINT_ORB] = {"orb", "#dba2f0", "#8a35a8"},
    [PAINT_CRASH] = {"crash", "#ffd9d2", "#d2261b"},
    [PAINT_GOAL] = {"goal", "#e3cdf5", "#8a5bb5"},
    [PAINT_ORANGE_GOAL] = {"orange-goal", "#ffc98a", "#c25e00"},
    [PAINT_BLUE_GOAL] = {"blue-goal", "#a6cdf7", "#1b66b8"},
    [PAINT_ORANGE] = {"orange", "#f08a14", "#7d3b00"},
    [PAINT_BLUE] = {"blue", "#2468c4", "#0d2f5a"},
    [PAINT_ORANGE_HEAD] = {"orange-head", "#ffa22e", "#7d3b00"},
    [PAINT_BLUE_HEAD] = {"blue-head", "#3580dc", "#0d2f5a"},
    [PAINT_ORANGE_BITABLE] = {"orange-bitable", "#fcd5a6", "#7d3b00"},
    [PAINT_BLUE_BITABLE] = {"blue-bitable", "#b3d4f7", "#123f75"},
    [PAINT_MARK] = {"mark", "#4a4338", "#4a4338"},
    [PAINT_PLAYED] = {"played", "#ffd9d2", "#c4271b"},
    [PAINT_BETTER] = {"better", "#d3f2c6", "#1f7a18"},
    [PAINT_ORANGE_GHOST] = {"orange-ghost", "#fff3df", "#c25e00"},
    [PAINT_BLUE_GHOST] = {"blue-ghost", "#e6f2ff", "#1b66b8"},
    [PAINT_ORANGE_HOME] = {"orange-home", "#fcdfba", "#cfc3a6"},
    [PAINT_BLUE_HOME] = {"blue-home", "#cfe3f8", "#cfc3a6"},
};

/* A page animates a move by taking --made from 0 to 1, under the class "gliding". */
void svg_style(Buffer *out) {
    buffer_add(
        out,
        ".drawing *{fill:currentColor;stroke-linejoin:round}\n"
        ".drawing .part{stroke-width:2}\n"
        ".drawing "
        "text{fill:currentColor;stroke:none;font-size:17px;font-weight:bold;text-anchor:middle}\n"
        ".drawing .small text,.drawing text.small{font-size:12px}\n"
        ".drawing .coordinates text{font-size:14px;font-weight:normal}\n"
        ".drawing .on text,.drawing .pupil{fill:#221d17;stroke:none}\n"
        ".drawing .eye,.drawing .bead{fill:#fff;stroke:none}\n"
        ".drawing .line{fill:none;stroke-width:2.5;stroke-linecap:round}\n"
        ".drawing .route{fill:none;stroke-width:6;stroke-linecap:round;stroke-dasharray:.1 10}\n"
        ".drawing .edge{fill:none;stroke-width:25}\n"
        ".drawing .skin{fill:none;stroke-width:21;stroke:currentColor}\n"
        ".drawing .dot{stroke:none;opacity:.55}\n"
        ".drawing .ring{fill:none;stroke-width:5;opacity:.6}\n"
        ".drawing .leaves{display:none}\n"
        ".gliding g{--past:clamp(0,var(--made)*var(--steps) - var(--step) + .5,1)}\n"
        ".gliding .drawing .leaves{display:inline;stroke-dasharray:1 "
        "2;stroke-dashoffset:calc(var(--past)*-1px)}\n"
        ".gliding .enters{stroke-dasharray:1 2;stroke-dashoffset:calc(1px - var(--past)*1px)}\n"
        ".gliding .enters.on{opacity:calc(var(--past)*4 - 3)}\n"
        ".gliding "
        ".travels{transform:none;offset-path:var(--route);offset-distance:calc(var(--made)*100%)}"
        "\n");
    for (Paint paint = 0; paint < PAINT_COUNT; paint++) {
        buffer_printf(out, ".drawing .%s{color:%s;stroke:%s}\n", paints[paint].name,
                      paints[paint].fill, paints[paint].outline);
    }
}

/* Returns the distance from one column or row to the next. */
static int pitch(const Board *board) {
    return board->grid == GRID_DIAMOND ? DIAMOND_PITCH : SVG_STEP;
}

static int inset(const Board *board) {
    return MARGIN + (board->grid == GRID_DIAMOND ? DIAMOND_PITCH : SVG_STEP / 2);
}

static Point point_of(const Board *board, Place place) {
    return (Point){inset(board) + pitch(board) * place.column,
                   inset(board) + pitch(board) * (board->rows - 1 - place.row)};
}

Point svg_size(const Board *board) {
    const Point corner = point_of(board, (Place){board->columns - 1, 0});
    return (Point){corner.x + inset(board), corner.y + inset(board)};
}

Point svg_centre(const Board *board, Space space) {
    return point_of(board, board->places[space]);
}

Point svg_step(const Board *board, Direction direction) {
    if (direction == NO_DIRECTION) {
        return MIDDLE;
    }
    const Place offset = board_offset(board, direction);
    return (Point){pitch(board) * offset.column, -pitch(board) * offset.row};
}

/* Returns the point that lies `percent` of a step away in that direction. */
static Point along(const Board *board, Point from, Direction direction, int percent) {
    const Point step = svg_step(board, direction);
    return (Point){from.x + step.x * percent / 100, from.y + step.y * percent / 100};
}

static void add_point(Buffer *out, const char *command, Point point) {
    buffer_printf(out, "%s%d,%d", command, point.x, point.y);
}

/* Writes the corner between the side in that direction and the next side. */
static void add_corner(Buffer *out, const char *command, const Board *board, Direction side) {
    add_point(
        out, command,
        along(board, along(board, MIDDLE, side % DIRECTIONS, 50), (side + 1) % DIRECTIONS, 50));
}

/* Each space has its own piece of a line, so a wrapped edge needs no special case. */
static void add_bend(Buffer *out, const Board *board, Point centre, Direction back,
                     Direction onward, int reach) {
    add_point(out, "M", along(board, centre, back, reach));
    add_point(out, "Q", centre);
    add_point(out, " ", along(board, centre, onward, reach));
}

static void draw_bend(Buffer *out, const char *attributes, const Board *board, const Shape *shape,
                      int reach) {
    buffer_printf(out, "<path %s d='", attributes);
    add_bend(out, board, MIDDLE, shape->back, shape->onward, reach);
    buffer_add(out, "'/>");
}

static Direction along_route(const Board *board, const Shape *shape, int from, int to) {
    if (to < 0 || to > shape->steps) {
        return NO_DIRECTION;
    }
    return board_direction(board, shape->route[from], shape->route[to]);
}

static void add_motion(Buffer *out, const Board *board, const Shape *shape) {
    if (shape->motion == MOTION_TRAVELS) {
        buffer_add(out, " style='--route:path(\"");
        for (int step = 0; step <= shape->steps; step++) {
            add_bend(out, board, svg_centre(board, shape->route[step]),
                     along_route(board, shape, step, step - 1),
                     along_route(board, shape, step, step + 1), 50);
        }
        buffer_add(out, "\")'");
    } else if (shape->motion != MOTION_NONE) {
        buffer_printf(out, " style='--step:%d;--steps:%d'", shape->step, shape->steps);
    }
}

static void draw_text(Buffer *out, Point at, bool small, const char *text) {
    if (text[0] && small) {
        buffer_printf(out, "<text class='small' x='%d' y='%d'>%s</text>", at.x, at.y + 4, text);
    } else if (text[0]) {
        buffer_printf(out, "<text x='%d' y='%d'>%s</text>", at.x, at.y + 6, text);
    }
}

/* Orange's beads are round and Blue's square, so that they differ in grey too. */
static void draw_bead(Buffer *out, const Board *board, const Shape *shape) {
    const Point at = along(board, along(board, MIDDLE, shape->back, 12), shape->onward, 12);
    const int radius = shape->text[0] ? 8 : 4;
    const int half_width = utf8_length(slice_of(shape->text)) > 1 ? radius + 4 : radius;
    buffer_printf(out, "<rect class='bead' x='%d' y='%d' width='%d' height='%d' rx='%d'/>",
                  at.x - half_width, at.y - radius, 2 * half_width, 2 * radius,
                  shape->player == ORANGE ? radius : 2);
    draw_text(out, at, true, shape->text);
}

/* Draws the shape round {0, 0}. Heads and tails face right, and the caller turns them. */
static void draw_outline(Buffer *out, const Board *board, const Shape *shape) {
    const Point beside = {0, shape->aside ? -ASIDE : 0};
    switch (shape->kind) {
    case SHAPE_GROUND:
        add_corner(out, "<path d='M", board, 0);
        for (Direction side = 1; side < DIRECTIONS; side++) {
            add_corner(out, " ", board, side);
        }
        buffer_add(out, "z'/>");
        break;
    case SHAPE_BORDER:
        add_corner(out, "<path class='line' d='M", board, shape->onward + DIRECTIONS - 1);
        add_corner(out, " ", board, shape->onward);
        buffer_add(out, "'/>");
        break;
    case SHAPE_DISC:
        buffer_printf(out, "<circle class='part' r='%d'/>", shape->paint == PAINT_PELLET ? 9 : 14);
        draw_text(out, MIDDLE, false, shape->text);
        break;
    case SHAPE_BURST:
        buffer_add(out, "<path class='part' d='M36,0 20,8 25,25 8,20 "
                        "0,36-8,20-25,25-20,8-36,0-20,-8-25,-25-8,-20 "
                        "0,-36 8,-20 25,-25 20,-8z'/>");
        break;
    case SHAPE_TAIL:
        buffer_add(out,
                   "<path class='part' d='M26,-11.5C4,-11.5-6,-11-22,3C-8,4 0,11.5 26,11.5'/>");
        break;
    case SHAPE_BODY:
        draw_bend(out, "class='edge' pathLength='1'", board, shape, 50);
        /* The skin reaches a little further, to hide the seam between two spaces. */
        draw_bend(out, "class='skin' pathLength='1'", board, shape, 53);
        break;
    case SHAPE_BEAD:
        draw_bead(out, board, shape);
        break;
    case SHAPE_HEAD:
        buffer_add(out,
                   "<path class='line crash' d='M19,0h7l4,-3m-4,3l4,3'/><path class='part' "
                   "d='M-16,-9C-11,-23 11,-16 20,-4Q22,0 20,4C11,16-11,23-16,9Q-18,0-16,-9'/>"
                   "<path class='eye' d='M-2,-7a5,5 0 1 1 0,.1M-2,7a5,5 0 1 1 0,.1'/>"
                   "<path class='pupil' d='M2,-7a2.6,2.6 0 1 1 0,.1M2,7a2.6,2.6 0 1 1 0,.1'/>");
        break;
    case SHAPE_ROUTE:
        draw_bend(out, "class='route'", board, shape, 50);
        break;
    case SHAPE_DOT:
        buffer_printf(out, "<circle class='dot' r='%d'/>", shape->aside ? 5 : 9);
        break;
    case SHAPE_RING:
        buffer_add(out, "<circle class='ring' r='20'/>");
        break;
    case SHAPE_LABEL:
        draw_text(out, beside, shape->aside || shape->paint == PAINT_NONE, shape->text);
        break;
    }
}

void svg_shape(Buffer *out, const Board *board, const Shape *shape, Point at) {
    static const char *const motions[] = {"", " enters", " leaves", " travels"};
    buffer_printf(out, "<g class='%s%s", paints[shape->paint].name, motions[shape->motion]);
    if (shape->kind == SHAPE_BEAD || shape->kind == SHAPE_DISC) {
        buffer_add(out, " on"); /* Its text stands on the shape, and so has another colour. */
    }
    buffer_printf(out, "' transform='translate(%d,%d)", at.x, at.y);
    if (shape->kind == SHAPE_HEAD || shape->kind == SHAPE_TAIL) {
        const int first_angle = board->grid == GRID_DIAMOND ? -45 : -90;
        buffer_printf(out, "rotate(%d)", first_angle + 90 * shape->onward);
    }
    buffer_add(out, "'");
    add_motion(out, board, shape);
    if (shape->kind == SHAPE_GROUND) {
        buffer_printf(out, " data-space='%d'>", shape->space);
    } else {
        buffer_add(out, ">\n");
    }
    draw_outline(out, board, shape);
    buffer_add(out, "</g>\n");
}

void svg_coordinates(Buffer *out, const Board *board) {
    const Point size = svg_size(board);
    const Point margins[] = {{MARGIN / 2, MARGIN / 2}, {size.x - MARGIN / 2, size.y - MARGIN / 2}};
    buffer_add(out, "<g class='faint coordinates'>");
    for (int i = 0; i < COUNT_OF(margins); i++) {
        for (int column = 0; column < board->columns; column++) {
            const Point at = {point_of(board, (Place){column, 0}).x, margins[i].y};
            draw_text(out, at, false, (char[]){(char)('a' + column), '\0'});
        }
        for (int row = 0; row < board->rows; row++) {
            const Point at = {margins[i].x, point_of(board, (Place){0, row}).y};
            draw_text(out, at, false, place_name((Place){0, row}).text + 1);
        }
    }
    buffer_add(out, "</g>\n");
}
