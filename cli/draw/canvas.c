#include "draw/canvas.h"

#include "base/utf8.h"
#include "draw/paragraph.h"
#include "os/memory.h"

static bool is_inside(int x, int y) {
    return x >= 0 && x < CANVAS_COLUMNS && y >= 0 && y < CANVAS_ROWS;
}

static void set_cell(Canvas *canvas, int x, int y, CanvasCell cell) {
    if (is_inside(x, y)) {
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

/* An ink that the text switches to stays in `pen`, for the next line. */
static int put(Canvas *canvas, Box box, Pen *pen, Slice rest) {
    int x = box.x;
    while (rest.length > 0) {
        const char *glyph = rest.at;
        const int code = utf8_take(&rest);
        const int width = character_width(code);
        if (ink_switched_to(code) != INK_COUNT) {
            *pen = (Pen)ink_switched_to(code);
        } else if (x + width > box.x + box.columns) {
            break;
        } else if (width == 0) {
            add_accent(canvas, x - 1, box.y, (Slice){glyph, (int)(rest.at - glyph)});
        } else {
            CanvasCell cell = {.pen = *pen};
            memcpy(cell.glyph, glyph, (size_t)(rest.at - glyph));
            for (int i = 0; i < width; i++) {
                cell.covered = i > 0;
                set_cell(canvas, x++, box.y, cell);
            }
        }
    }
    return x;
}

int canvas_put(Canvas *canvas, int x, int y, Pen pen, const char *text) {
    return put(canvas, (Box){x, y, CANVAS_COLUMNS, 1}, &pen, slice_of(text));
}

void canvas_put_line(Canvas *canvas, Box box, Slice line) {
    if (box.rows > 0) {
        put(canvas, box, &(Pen){PEN_PLAIN}, line);
    }
}

Box canvas_put_text(Canvas *canvas, Box box, Slice text, int skipped) {
    Buffer folded = {0};
    fold_text(&folded, text, box.columns);
    Slice rest = whole_slice(&folded);
    Pen pen = PEN_PLAIN;
    for (int row = -skipped; row < box.rows && rest.length > 0; row++) {
        const Slice line = {rest.at, slice_find(rest, "\n")};
        /* A skipped row is put off the sheet, since it may still switch the ink. */
        const Box place = {box.x, row < 0 ? -1 : box.y + row, box.columns, 1};
        put(canvas, place, &pen, line);
        rest = slice_skip(rest, line.length + 1);
    }
    const int rows = count_lines(whole_slice(&folded)) - skipped;
    buffer_destroy(&folded);
    return box_below(box, rows);
}

static bool is_blank(const TerminalStyle *style, const CanvasCell *cell) {
    return cell->glyph[0] == '\0' ||
           (cell->glyph[0] == ' ' && !(style->colour && pen_fills(cell->pen)));
}

int canvas_print_row(FILE *out, const TerminalStyle *style, const Canvas *canvas, int y) {
    int end = y < canvas->rows ? canvas->columns : 0;
    while (end > 0 && is_blank(style, &canvas->cells[y][end - 1])) {
        end--;
    }
    Pen pen = PEN_PLAIN;
    for (int x = 0; x < end; x++) {
        const CanvasCell *cell = &canvas->cells[y][x];
        if (cell->pen != pen && (!is_blank(style, cell) || pen_fills(pen))) {
            pen = cell->pen;
            print_pen(out, style, pen);
        }
        if (!cell->covered) {
            fputs(cell->glyph[0] ? cell->glyph : " ", out);
        }
    }
    if (pen != PEN_PLAIN) {
        print_pen(out, style, PEN_PLAIN);
    }
    return end;
}
