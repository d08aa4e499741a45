#include "view/text_box.h"

#include "base/utf8.h"

/* For the rest of a line that is itself indented. */
enum { HANGING_INDENT = 5 };

typedef struct {
    Canvas *canvas;
    Box box;
    const TerminalStyle *style;
    Ink ink;
    int x;
    int y; /* below 0 in the rows that are skipped */
    int indent;
} Pen;

static bool take_ink(const TerminalStyle *style, Slice *rest, Ink *ink) {
    for (Ink known = 0; slice_starts(*rest, "\033") && known < INK_COUNT; known++) {
        const Slice code = slice_of(ink_code(style, known));
        if (code.length > 0 && slice_starts(*rest, code.at)) {
            *rest = slice_skip(*rest, code.length);
            *ink = known;
            return true;
        }
    }
    return false;
}

static int word_width(const TerminalStyle *style, Slice word) {
    int width = 0;
    for (Ink ink; word.length > 0;) {
        width += take_ink(style, &word, &ink) ? 0 : character_width(utf8_take(&word));
    }
    return width;
}

static void make_room(Pen *pen, int width) {
    if (width > 0 && pen->x + width > pen->box.columns && pen->x > pen->indent) {
        pen->x = pen->indent;
        pen->y++;
    }
}

static void write_word(Pen *pen, Slice word) {
    const int whole = word_width(pen->style, word);
    make_room(pen, whole <= pen->box.columns - pen->indent ? whole : 1);
    while (word.length > 0) {
        if (take_ink(pen->style, &word, &pen->ink)) {
            continue;
        }
        const char *start = word.at;
        const int code = utf8_take(&word);
        make_room(pen, character_width(code));
        if (pen->y >= 0 && pen->y < pen->box.rows && code > ' ') {
            char glyph[8];
            snprintf(glyph, sizeof glyph, "%.*s", (int)(word.at - start), start);
            canvas_put(pen->canvas, pen->box.x + pen->x, pen->box.y + pen->y, pen->ink, glyph);
        }
        pen->x += character_width(code);
    }
}

int text_box_draw(Canvas *canvas, Box box, const TerminalStyle *style, Slice text, int skipped) {
    Pen pen = {canvas, box, style, INK_PLAIN, .y = -skipped};
    while (text.length > 0) {
        Slice line = {text.at, slice_find(text, "\n")};
        text = slice_skip(text, line.length + 1);
        if (text.length == 0 && word_width(style, line) == 0 && line.length > 0) {
            break; /* only an ink's end */
        }
        pen.indent = slice_starts(line, " ") ? HANGING_INDENT : 0;
        for (pen.x = 0; line.length > 0; pen.x++) {
            const Slice word = {line.at, slice_find(line, " ")};
            write_word(&pen, word);
            line = slice_skip(line, word.length + 1);
        }
        pen.y++;
    }
    return pen.y + skipped;
}

int text_box_rows(const TerminalStyle *style, Slice text, int columns) {
    return text_box_draw(NULL, (Box){.columns = columns}, style, text, 0);
}
