#include "draw/lattice.h"

#include "base/utf8.h"
#include "draw/space_label.h"

#include <stdlib.h>

enum { FIRST_COLUMN = 5, RIGHT_MARGIN = 1 };

typedef struct {
    Canvas *canvas;
    const TerminalStyle *style;
    const Scene *scene;
    Pitch pitch;
} Drawing;

int lattice_columns(const Board *board, Pitch pitch) {
    return FIRST_COLUMN + pitch.across * (board->columns - 1) + 1 + RIGHT_MARGIN;
}

int lattice_rows(const Board *board, Pitch pitch) {
    return pitch.down * (board->rows - 1) + 2;
}

Pitch lattice_pitch(const Board *board, int columns, int rows) {
    static const Pitch pitches[] = {{6, 3}, {4, 2}, {3, 1}};
    for (int i = 0; i < COUNT_OF(pitches); i++) {
        if (lattice_columns(board, pitches[i]) <= min_int(columns, CANVAS_COLUMNS) &&
            lattice_rows(board, pitches[i]) <= min_int(rows, CANVAS_ROWS)) {
            return pitches[i];
        }
    }
    return (Pitch){2, 1};
}

static int x_of(Pitch pitch, int column) {
    return FIRST_COLUMN + pitch.across * column;
}

static int y_of(const Board *board, Pitch pitch, int row) {
    return pitch.down * (board->rows - 1 - row);
}

Space lattice_space_at(const Board *board, Pitch pitch, int x, int y) {
    if (x < FIRST_COLUMN - 2 || x > lattice_columns(board, pitch) ||
        y >= lattice_rows(board, pitch) - 1) {
        return NOWHERE;
    }
    Space nearest = NOWHERE;
    int least = INT_MAX;
    for (Space space = 0; space < board->spaces; space++) {
        const int across = (x - x_of(pitch, board->places[space].column)) * pitch.down;
        const int down = (y - y_of(board, pitch, board->places[space].row)) * pitch.across;
        if (across * across + down * down < least) {
            least = across * across + down * down;
            nearest = space;
        }
    }
    return nearest;
}

/* ---- Links between spaces ---- */

/* A band is a solid stroke of colour. Anything else is a thin line. */
typedef struct {
    Pen pen;
    bool is_band;
    const char *dots; /* If given, it is drawn in place of a line. */
} Stroke;

static const char *line_glyph(const TerminalStyle *style, Stroke stroke, Place step) {
    if (stroke.dots) {
        return stroke.dots;
    }
    if (step.row == 0) {
        return glyph_for(style, "─", "-");
    }
    if (step.column == 0) {
        return glyph_for(style, "│", "|");
    }
    if (step.column == step.row) {
        return glyph_for(style, "╱", "/");
    }
    return glyph_for(style, "╲", "\\");
}

static const char *band_glyphs(Place step) {
    if (step.column == 0) {
        return "▐█▌";
    }
    return step.column == step.row ? "▄█▀" : "▀█▄";
}

/* Says whether the two are drawn side by side, as they are not across an edge that wraps. */
static bool can_be_linked(const Drawing *drawing, Space from, Space to) {
    const Place *places = drawing->scene->board->places;
    return drawing->pitch.down > 1 && abs(places[to].column - places[from].column) <= 1 &&
           abs(places[to].row - places[from].row) <= 1;
}

static void draw_link(const Drawing *drawing, Space from, Space to, Stroke stroke) {
    if (!can_be_linked(drawing, from, to)) {
        return;
    }
    const Board *board = drawing->scene->board;
    const Pitch pitch = drawing->pitch;
    const Place start = board->places[from];
    const Place step = {.column = board->places[to].column - start.column,
                        .row = board->places[to].row - start.row};
    const int x = x_of(pitch, start.column);
    const int y = y_of(board, pitch, start.row);
    const char *line = line_glyph(drawing->style, stroke, step);
    for (int i = 2; step.row == 0 && i <= pitch.across - 2; i++) {
        canvas_put(drawing->canvas, x + i * step.column, y, stroke.pen,
                   stroke.is_band ? "█" : line);
    }
    for (int i = 1; step.row != 0 && i < pitch.down; i++) {
        const int middle = x + 2 * i * step.column;
        if (stroke.is_band) {
            canvas_put(drawing->canvas, middle - 1, y - i * step.row, stroke.pen,
                       band_glyphs(step));
        } else {
            canvas_put(drawing->canvas, middle, y - i * step.row, stroke.pen, line);
        }
    }
}

static void draw_ghost(const Drawing *drawing, const Ghost *ghost) {
    static const char *const dots[] = {
        [GHOST_PREVIEW] = ":", [GHOST_PLAYED] = "?", [GHOST_BETTER] = "!"};
    const Stroke stroke = {ghost_pen(ghost->kind, ghost->player),
                           .dots = drawing->style->colour ? NULL : dots[ghost->kind]};
    for (int i = 1; i < ghost->count; i++) {
        draw_link(drawing, ghost->spaces[i - 1], ghost->spaces[i], stroke);
    }
}

static void draw_snake(const Drawing *drawing, Player player) {
    const Position *position = &drawing->scene->game->position;
    const bool is_band = drawing->style->colour && drawing->style->unicode;
    for (int segment = position->snakes[player].span - 1; segment > 0; segment--) {
        const Space from = position_segment(position, player, segment);
        const Space to = position_segment(position, player, segment - 1);
        const bool is_pale =
            is_band && drawing->scene->tiles[from].bitable && drawing->scene->tiles[to].bitable;
        const Pen pen = pen_for(is_pale ? PEN_ORANGE_PALE_BAND : PEN_ORANGE_BAND, player);
        draw_link(drawing, from, to, (Stroke){pen, .is_band = is_band});
    }
}

/* ---- Spaces ---- */

/* Where spaces are two cells wide, a label drops a blank cell, or else its left one. */
static void draw_narrow_label(const Drawing *drawing, int x, int y, const SpaceLabel *label) {
    const LabelPart *first = &label->cells[SIDE_MIDDLE];
    const LabelPart *second = &label->cells[SIDE_RIGHT];
    if (first->glyph[0] == ' ' && label->cells[SIDE_LEFT].glyph[0] != ' ') {
        first = &label->cells[SIDE_LEFT];
    } else if (second->glyph[0] == ' ' && label->cells[SIDE_LEFT].glyph[0] != ' ') {
        second = first;
        first = &label->cells[SIDE_LEFT];
    }
    canvas_put(drawing->canvas, x, y, first->pen, first->glyph);
    canvas_put(drawing->canvas, x + 1, y, second->pen, second->glyph);
}

static void draw_space(const Drawing *drawing, Space space) {
    const Board *board = drawing->scene->board;
    const Tile *tile = &drawing->scene->tiles[space];
    const int x = x_of(drawing->pitch, board->places[space].column);
    const int y = y_of(board, drawing->pitch, board->places[space].row);
    const bool links = tile->onward == NO_DIRECTION ||
                       can_be_linked(drawing, space, board->next[space][tile->onward]);
    const SpaceLabel label = tile_label(drawing->style, board->grid, tile, links);

    /* Diamonds take only every other place in a row, so each has twice the room. */
    const int room = drawing->pitch.across * (board->grid == GRID_DIAMOND ? 2 : 1);
    if (room < LABEL_CELLS) {
        draw_narrow_label(drawing, x, y, &label);
        return;
    }
    label_draw(drawing->canvas, x, y, &label);
    if (board->grid == GRID_DIAMOND && room > LABEL_CELLS + 2) {
        canvas_put(drawing->canvas, x + 2, y, label.aside.pen, label.aside.glyph);
    }
}

static void draw_coordinates(const Drawing *drawing) {
    const Board *board = drawing->scene->board;
    for (int row = 0; row < board->rows; row++) {
        char number[12];
        text_format(number, sizeof number, "%2d", row + 1);
        canvas_put(drawing->canvas, 0, y_of(board, drawing->pitch, row), PEN_FAINT, number);
    }
    for (int column = 0; column < board->columns; column++) {
        const char letter[] = {(char)('a' + column), '\0'};
        canvas_put(drawing->canvas, x_of(drawing->pitch, column),
                   lattice_rows(board, drawing->pitch) - 1, PEN_FAINT, letter);
    }
}

/* Ghosts go under the snakes, so that they never hide a body. */
void lattice_draw(Canvas *canvas, const TerminalStyle *style, const Scene *scene, Pitch pitch) {
    const Drawing drawing = {canvas, style, scene, pitch};
    for (int i = 0; i < scene->ghost_count; i++) {
        draw_ghost(&drawing, &scene->ghosts[i]);
    }
    draw_snake(&drawing, opponent(scene->on_top));
    draw_snake(&drawing, scene->on_top);
    for (Space space = 0; space < scene->board->spaces; space++) {
        draw_space(&drawing, space);
    }
    draw_coordinates(&drawing);
}
