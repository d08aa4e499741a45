#include "draw/canvas.h"

#include "base/utf8.h"
#include "draw/ink.h"
#include "draw/paint.h"
#include "draw/paragraph.h"

#include <string.h>

static bool is_inside(int x, int y) {
    return x >= 0 && x < CANVAS_COLUMNS && y >= 0 && y < CANVAS_ROWS;
}

static void set_cell(Canvas *canvas, int x, int y, CanvasCell cell) {
    if (is_inside(x, y)) {
        cell.on_board = canvas->cells[y][x].on_board;
        cell.space = canvas->cells[y][x].space;
        canvas->cells[y][x] = cell;
        canvas->columns = max_int(canvas->columns, x + 1);
        canvas->rows = max_int(canvas->rows, y + 1);
    }
}

static void add_accent(Canvas *canvas, int x, int y, Slice accent) {
    if (is_inside(x, y)) {
        char *glyph = canvas->cells[y][x].glyph;
        text_format(strchr(glyph, '\0'), GLYPH_SIZE - strlen(glyph), "%.*s", SLICE_ARGS(accent));
    }
}

/* An ink that the text switches to stays in `look`. */
static int put(Canvas *canvas, int x, int y, int end, CanvasCell *look, Slice rest) {
    while (rest.length > 0) {
        const char *glyph = rest.at;
        const int code = utf8_take(&rest);
        const int width = character_width(code);
        if (code < ' ') {
            look->ink =
                (uint8_t)(ink_switched_to(code) == INK_COUNT ? look->ink : ink_switched_to(code));
            continue;
        }
        if (x + width > end) {
            break;
        }
        if (width == 0) {
            add_accent(canvas, x - 1, y, (Slice){glyph, (int)(rest.at - glyph)});
            continue;
        }
        CanvasCell cell = *look;
        memcpy(cell.glyph, glyph, (size_t)(rest.at - glyph));
        set_cell(canvas, x++, y, cell);
        if (width == 2) {
            cell.covered = true;
            set_cell(canvas, x++, y, cell);
        }
    }
    return x;
}

int canvas_put_cut(Canvas *canvas, int x, int y, int end, Ink ink, Slice text) {
    return put(canvas, x, y, end, &(CanvasCell){.ink = (uint8_t)ink}, text);
}

int canvas_put(Canvas *canvas, int x, int y, Ink ink, const char *text) {
    return canvas_put_cut(canvas, x, y, CANVAS_COLUMNS, ink, slice_of(text));
}

int canvas_paint(Canvas *canvas, int x, int y, Ink ink, Paint fore, Paint back, const char *text) {
    CanvasCell look = {.ink = (uint8_t)ink, .fore = (uint8_t)fore, .back = (uint8_t)back};
    return put(canvas, x, y, CANVAS_COLUMNS, &look, slice_of(text));
}

int canvas_text(Canvas *canvas, Box box, Slice text, int skipped) {
    Buffer folded = {0};
    fold_text(&folded, text, box.columns);
    Slice rest = buffer_slice(&folded);
    const int rows = count_lines(rest);
    CanvasCell look = {0};
    for (int y = -skipped; canvas && y < box.rows && rest.length > 0; y++) {
        const Slice line = {rest.at, slice_find(rest, "\n")};
        put(canvas, box.x, y < 0 ? -1 : box.y + y, box.x + box.columns, &look, line);
        rest = slice_skip(rest, line.length + 1);
    }
    buffer_destroy(&folded);
    return rows;
}

void canvas_assign(Canvas *canvas, int x, int y, Space space) {
    if (is_inside(x, y)) {
        canvas->cells[y][x].on_board = true;
        canvas->cells[y][x].space = space;
    }
}

Space canvas_space_at(const Canvas *canvas, int x, int y) {
    return is_inside(x, y) && canvas->cells[y][x].on_board ? canvas->cells[y][x].space : NOWHERE;
}

void canvas_copy(Canvas *canvas, int x, int y, const Canvas *from, int rows) {
    for (int row = 0; row < min_int(from->rows, rows); row++) {
        for (int column = 0; column < from->columns; column++) {
            set_cell(canvas, x + column, y + row, from->cells[row][column]);
        }
    }
}

static bool is_blank(const TerminalStyle *style, const CanvasCell *cell) {
    return cell->glyph[0] == '\0' ||
           (cell->glyph[0] == ' ' &&
            (!style->colour || (cell->ink == INK_PLAIN && cell->back == PAINT_NONE)));
}

static void print_paint(FILE *out, const TerminalStyle *style, Paint paint, bool back) {
    enum { FORE = 30, BRIGHT_FORE = 90, BACK_OFFSET = 10, BASIC_COLOURS = 8 };
    const int number = paint_number(paint, style->many_colours);
    if (paint != PAINT_NONE && style->many_colours) {
        fprintf(out, "\033[%d;5;%dm", back ? 48 : 38, number);
    } else if (paint != PAINT_NONE) {
        fprintf(out, "\033[%dm",
                (number < BASIC_COLOURS ? FORE : BRIGHT_FORE) + back * BACK_OFFSET +
                    number % BASIC_COLOURS);
    }
}

/* Switches from the look of one cell to that of the next. */
static void print_change(FILE *out, const TerminalStyle *style, const CanvasCell *from,
                         const CanvasCell *to) {
    const bool afresh = to->ink != from->ink ||
                        (to->fore == PAINT_NONE && from->fore != PAINT_NONE) ||
                        (to->back == PAINT_NONE && from->back != PAINT_NONE);
    fputs(afresh ? ink_code(style, to->ink) : "", out);
    print_paint(out, style, afresh || to->fore != from->fore ? to->fore : PAINT_NONE, false);
    print_paint(out, style, afresh || to->back != from->back ? to->back : PAINT_NONE, true);
}

int canvas_print_row(FILE *out, const TerminalStyle *style, const Canvas *canvas, int y,
                     int indent) {
    static const CanvasCell plain = {.ink = INK_PLAIN};
    int end = y >= 0 && y < canvas->rows ? canvas->columns : 0;
    while (end > 0 && is_blank(style, &canvas->cells[y][end - 1])) {
        end--;
    }
    fprintf(out, "%*s", end > 0 ? indent : 0, "");
    const CanvasCell *last = &plain;
    for (int x = 0; x < end; x++) {
        const CanvasCell *cell = &canvas->cells[y][x];
        print_change(out, style, last, cell);
        fputs(cell->covered ? "" : cell->glyph[0] ? cell->glyph : " ", out);
        last = cell;
    }
    print_change(out, style, last, &plain);
    return end;
}
