#include "draw/pixels.h"

#include "draw/paint.h"

#include <string.h>

/*
 * A diamond's middle is in the middle of a pixel across, and between two pixels down. No pixel is
 * then on an edge, so the diamonds tile exactly.
 */
static Point corner_of(const Board *board, int scale, Place place) {
    const int to_centre_text = board->grid == GRID_DIAMOND && scale % 2 == 0;
    return (Point){scale * place.column, scale * (board->rows - 1 - place.row) + to_centre_text};
}

static Point extent_of(const Board *board, int scale) {
    return board->grid == GRID_DIAMOND ? (Point){2 * scale - 1, 2 * scale} : (Point){scale, scale};
}

Point pixels_size(const Board *board, int scale) {
    const Point last = corner_of(board, scale, (Place){.column = board->columns - 1});
    const Point extent = extent_of(board, scale);
    return (Point){last.x + extent.x, (last.y + extent.y + 1) / 2};
}

Point pixels_centre(const Board *board, int scale, Place place) {
    const Point corner = corner_of(board, scale, place);
    const Point extent = extent_of(board, scale);
    return (Point){corner.x + (extent.x - 1) / 2, (corner.y + (extent.y - 1) / 2) / 2};
}

void pixels_init(Pixels *pixels, const Board *board, int scale) {
    pixels->board = board;
    pixels->scale = scale;
    pixels->lanes = extent_of(board, scale).y;
    memset(pixels->paints, PAINT_NONE, sizeof pixels->paints);
}

Lanes pixels_square(const Pixels *pixels, int lanes) {
    const int low = (pixels->lanes - lanes) / 2;
    return (Lanes){{low, low}, {low + lanes, low + lanes}};
}

Lanes pixels_arm(const Pixels *pixels, int lanes, Direction direction) {
    Lanes area = pixels_square(pixels, lanes);
    if (direction < DIRECTIONS / 2) {
        area.high[direction] = pixels->lanes;
    } else if (direction != NO_DIRECTION) {
        area.low[direction_opposite(direction)] = 0;
    }
    return area;
}

/* `at` is from the corner of the space's bounding box. */
static bool is_in(const Pixels *pixels, Lanes area, Point at) {
    const int up = pixels->lanes - 1 - at.y;
    const bool diamond = pixels->board->grid == GRID_DIAMOND;
    const int first = diamond ? at.x + up - (pixels->scale - 1) : up;
    const int second = diamond ? at.x + at.y - (pixels->scale - 1) : at.x;
    return first >= area.low[0] && first < area.high[0] && second >= area.low[1] &&
           second < area.high[1];
}

void pixels_fill(Pixels *pixels, Space space, Lanes area, Paint paint) {
    const Point corner = corner_of(pixels->board, pixels->scale, pixels->board->places[space]);
    const Point extent = extent_of(pixels->board, pixels->scale);
    for (int y = 0; y < extent.y; y++) {
        for (int x = 0; x < extent.x; x++) {
            if (is_in(pixels, area, (Point){x, y})) {
                pixels->paints[corner.y + y][corner.x + x] =
                    paint_number(paint, true) < 0 ? PAINT_NONE : (uint8_t)paint;
            }
        }
    }
}

Paint pixels_middle(const Pixels *pixels, Space space) {
    const Point corner = corner_of(pixels->board, pixels->scale, pixels->board->places[space]);
    const Point extent = extent_of(pixels->board, pixels->scale);
    return pixels->paints[corner.y + extent.y / 2][corner.x + (extent.x - 1) / 2];
}

/* A cell that two spaces share goes to the one that has its `half`, of which 0 is the upper. */
static void assign_cells(const Pixels *pixels, Canvas *canvas, Point origin, int half) {
    const Board *board = pixels->board;
    const Point extent = extent_of(board, pixels->scale);
    const Lanes whole = pixels_square(pixels, pixels->lanes);
    for (Space space = 0; space < board->spaces; space++) {
        const Point corner = corner_of(board, pixels->scale, board->places[space]);
        for (int y = (corner.y + half) % 2; y < extent.y; y += 2) {
            for (int x = 0; x < extent.x; x++) {
                if (is_in(pixels, whole, (Point){x, y})) {
                    canvas_assign(canvas, origin.x + corner.x + x, origin.y + (corner.y + y) / 2,
                                  space);
                }
            }
        }
    }
}

/* Where there are only 16 colours, the bright eight may be for letters alone. */
static bool suits_background(Paint paint, bool many_colours) {
    enum { BASIC_COLOURS = 8 };
    return many_colours || paint_number(paint, false) < BASIC_COLOURS;
}

void pixels_draw(const Pixels *pixels, Canvas *canvas, Point corner, bool many_colours) {
    const Point size = pixels_size(pixels->board, pixels->scale);
    for (int y = 0; y < 2 * size.y; y += 2) {
        for (int x = 0; x < size.x; x++) {
            const Paint upper = pixels->paints[y][x];
            const Paint lower = pixels->paints[y + 1][x];
            const Point at = {corner.x + x, corner.y + y / 2};
            /* What copies a screen drops the blanks that end a row, colour and all. */
            const bool last = x == size.x - 1 || (pixels->paints[y][x + 1] == PAINT_NONE &&
                                                  pixels->paints[y + 1][x + 1] == PAINT_NONE);
            if (upper == lower && !suits_background(upper, many_colours)) {
                canvas_paint(canvas, at.x, at.y, INK_PLAIN, upper, upper, "█");
            } else if (upper == lower && (upper == PAINT_NONE || !last)) {
                canvas_paint(canvas, at.x, at.y, INK_PLAIN, upper, upper, " ");
            } else if (lower == PAINT_NONE || !suits_background(upper, many_colours)) {
                canvas_paint(canvas, at.x, at.y, INK_PLAIN, upper, lower, "▀");
            } else {
                canvas_paint(canvas, at.x, at.y, INK_PLAIN, lower, upper, "▄");
            }
        }
    }
    assign_cells(pixels, canvas, corner, 1);
    assign_cells(pixels, canvas, corner, 0);
}
