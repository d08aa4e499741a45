#include "draw/board_text.h"

#include "base/utf8.h"
#include "draw/glyphs.h"
#include "draw/panel.h"

typedef struct {
    Canvas *canvas;
    const TerminalStyle *style;
    const Scene *scene;
    TextLayout layout;
} Drawing;

int text_layout_columns(TextLayout layout, const Board *board) {
    return LABEL_COLUMNS + layout.across * (board->columns - 1) + 2 * layout.margin_x + 1;
}

int text_layout_rows(TextLayout layout, const Board *board) {
    return layout.down * (board->rows - 1) + 2 * layout.margin_y + 2;
}

TextLayout text_layout_for(const TerminalStyle *style, const Board *board, int spare_rows) {
    const bool diamond = board->grid == GRID_DIAMOND;
    const TextLayout lattice =
        diamond ? (TextLayout){2, 2, 2, 2, true} : (TextLayout){4, 2, 2, 1, true};
    const TextLayout wide = {3, 1, diamond ? 2 : 1, 0, false};
    const TextLayout narrow = {2, 1, diamond ? 2 : 1, 0, false};
    const int beside_panel = style->columns - PANEL_GAP - PANEL_COLUMNS;
    if (text_layout_columns(lattice, board) <= beside_panel &&
        text_layout_rows(lattice, board) + spare_rows <= style->rows) {
        return lattice;
    }
    /* Narrow, if that is what keeps the panel beside the board or the board within the window. */
    const bool panel_fits =
        text_layout_columns(narrow, board) + PANEL_GAP + NARROW_PANEL_COLUMNS <= style->columns;
    const int room = style->columns - (panel_fits ? PANEL_GAP + NARROW_PANEL_COLUMNS : 0);
    return text_layout_columns(wide, board) <= room ? wide : narrow;
}

static int x_of(const Drawing *drawing, int column) {
    return LABEL_COLUMNS + drawing->layout.margin_x + drawing->layout.across * column;
}

static int y_of(const Drawing *drawing, int row) {
    return drawing->layout.margin_y +
           drawing->layout.down * (drawing->scene->board->rows - 1 - row);
}

static void draw_diamond(Drawing *drawing, Place place) {
    const bool unicode = drawing->style->unicode;
    const char *rising = unicode ? "╱" : "/";
    const char *falling = unicode ? "╲" : "\\";
    const char *corner = unicode ? "╳" : "X";
    const int x = x_of(drawing, place.column);
    const int y = y_of(drawing, place.row);
    for (int side = -1; side <= 1; side += 2) {
        canvas_put(drawing->canvas, x + side, y - side, INK_FAINT, falling);
        canvas_put(drawing->canvas, x + side, y + side, INK_FAINT, rising);
        canvas_put(drawing->canvas, x + 2 * side, y, INK_FAINT, corner);
        canvas_put(drawing->canvas, x, y + 2 * side, INK_FAINT, corner);
    }
}

static void draw_square_lines(Drawing *drawing) {
    static const char *const joints[3][3] = {{"┌", "┬", "┐"}, {"├", "┼", "┤"}, {"└", "┴", "┘"}};
    const Board *board = drawing->scene->board;
    const bool unicode = drawing->style->unicode;
    for (int row = 0; row <= board->rows; row++) {
        for (int column = 0; column <= board->columns; column++) {
            const int x = x_of(drawing, column) - 2;
            const char *joint =
                joints[(row > 0) + (row == board->rows)][(column > 0) + (column == board->columns)];
            canvas_put(drawing->canvas, x, 2 * row, INK_FAINT, unicode ? joint : "+");
            if (column < board->columns) {
                canvas_put(drawing->canvas, x + 1, 2 * row, INK_FAINT, unicode ? "───" : "---");
            }
            if (row < board->rows) {
                canvas_put(drawing->canvas, x, 2 * row + 1, INK_FAINT, unicode ? "│" : "|");
            }
        }
    }
}

/* On both sides of the line between two spaces, which differ where the board wraps. */
static void draw_link(Drawing *drawing, Player player, Space from, Space to) {
    const Board *board = drawing->scene->board;
    const Direction direction = board_direction(board, from, to);
    const Tile *tile = &drawing->scene->tiles[from];
    const char *arrow = link_glyph(drawing->style, board->grid, direction,
                                   tile->passed != NOBODY && tile->onward == direction);
    const Place offset = board_offset(board, direction);
    for (int side = -1; side <= 1; side += 2) {
        const Place place = board->places[side > 0 ? from : to];
        canvas_put(drawing->canvas,
                   x_of(drawing, place.column) + side * offset.column * drawing->layout.across / 2,
                   y_of(drawing, place.row) - side * offset.row, ink_for(INK_ORANGE_BODY, player),
                   arrow);
    }
}

static void draw_lattice(Drawing *drawing) {
    const Board *board = drawing->scene->board;
    const Position *position = &drawing->scene->game->position;
    if (board->grid == GRID_SQUARE) {
        draw_square_lines(drawing);
    }
    for (Space space = 0; board->grid == GRID_DIAMOND && space < board->spaces; space++) {
        draw_diamond(drawing, board->places[space]);
    }
    for (Player player = ORANGE; player < NOBODY; player++) {
        for (int segment = position->snakes[player].span - 1; segment > 0; segment--) {
            draw_link(drawing, player, position_segment(position, player, segment),
                      position_segment(position, player, segment - 1));
        }
    }
}

static void draw_tile(Drawing *drawing, Space space) {
    const Scene *scene = drawing->scene;
    const Tile *tile = &scene->tiles[space];
    const Place place = scene->board->places[space];
    const int x = x_of(drawing, place.column);
    const int y = y_of(drawing, place.row);
    const Glyph glyph =
        tile_glyph(drawing->style, scene->board->grid, tile, drawing->layout.lattice);
    const int width = utf8_length(slice_of(glyph.middle));
    const int room = drawing->layout.lattice
                         ? 3
                         : drawing->layout.across * (scene->board->grid == GRID_DIAMOND ? 2 : 1);
    /* Where room is short, the sides give way. */
    const bool left = width + 2 <= room || (room == 3 && width == 2);
    const bool right = width + 1 + left <= room;
    for (int column = x - (room > 2); column <= x + 1; column++) {
        canvas_assign(drawing->canvas, column, y, space);
    }
    canvas_put(drawing->canvas, x - 1, y, glyph.ink, left ? glyph.left : "");
    canvas_put(drawing->canvas, x, y, glyph.ink, glyph.middle);
    canvas_put(drawing->canvas, x + width, y, glyph.right_ink, right ? glyph.right : "");
}

static void draw_labels(Drawing *drawing) {
    const Board *board = drawing->scene->board;
    for (int row = 0; row < board->rows; row++) {
        char label[12];
        snprintf(label, sizeof label, "%2d", row + 1);
        canvas_put(drawing->canvas, 0, y_of(drawing, row), INK_PLAIN, label);
    }
    for (int column = 0; column < board->columns; column++) {
        canvas_put(drawing->canvas, x_of(drawing, column),
                   text_layout_rows(drawing->layout, board) - 1, INK_PLAIN,
                   (char[]){(char)('a' + column), '\0'});
    }
}

void text_board_draw(Canvas *canvas, const TerminalStyle *style, const Scene *scene,
                     TextLayout layout) {
    Drawing drawing = {canvas, style, scene, layout};
    if (layout.lattice) {
        draw_lattice(&drawing);
    }
    for (Space space = 0; space < scene->board->spaces; space++) {
        draw_tile(&drawing, space);
    }
    draw_labels(&drawing);
}
