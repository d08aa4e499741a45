#include "view/canvas.h"

#include "base/encoding.h"

void canvas_put(Canvas *canvas, int x, int y, Ink ink, const char *text) {
    for (Slice rest = slice_of(text); rest.length > 0; x++) {
        const char *glyph = rest.at;
        utf8_take(&rest);
        if (x >= 0 && x < CANVAS_COLUMNS && y >= 0 && y < CANVAS_ROWS) {
            snprintf(canvas->cells[y][x].glyph, sizeof canvas->cells[y][x].glyph, "%.*s",
                     (int)(rest.at - glyph), glyph);
            canvas->cells[y][x].ink = (uint8_t)ink;
            canvas->columns = max_int(canvas->columns, x + 1);
            canvas->rows = max_int(canvas->rows, y + 1);
        }
    }
}

static bool is_blank(const TerminalStyle *style, const Canvas *canvas, int x, int y) {
    const char first = canvas->cells[y][x].glyph[0];
    return first == '\0' ||
           (first == ' ' && (!style->colour || canvas->cells[y][x].ink == INK_PLAIN));
}

int canvas_print_row(FILE *out, const TerminalStyle *style, const Canvas *canvas, int y,
                     int indent) {
    int end = y >= 0 && y < canvas->rows ? canvas->columns : 0;
    while (end > 0 && is_blank(style, canvas, end - 1, y)) {
        end--;
    }
    fprintf(out, "%*s", end > 0 ? indent : 0, "");
    Ink current = INK_PLAIN;
    for (int x = 0; x < end; x++) {
        if (canvas->cells[y][x].ink != current) {
            current = canvas->cells[y][x].ink;
            fputs(ink_code(style, current), out);
        }
        fputs(canvas->cells[y][x].glyph[0] ? canvas->cells[y][x].glyph : " ", out);
    }
    fputs(current == INK_PLAIN ? "" : ink_code(style, INK_PLAIN), out);
    return end;
}
