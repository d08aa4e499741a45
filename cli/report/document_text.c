#include "report/document_text.h"

#include "base/utf8.h"
#include "draw/canvas.h"
#include "draw/paragraph.h"
#include "os/memory.h"

#include <inttypes.h>
#include <string.h>

enum {
    MOST_CELLS = FIGURE_COUNT + 2,
    CELL_GAP = 2,
    ROW_INDENT = 4,
    BAR_LABEL_WIDTH = 28,
    SHADES = 4,
    ROW_NUMBERS = 3
};

static void text(Document *document, Slice paragraphs) {
    print_folded(document->file, document->style, paragraphs);
    document->begun = true;
}

static void heading(Document *document, const char *title) {
    Buffer line = {0};
    buffer_printf(&line, "%s%s%s%s\n", document->begun ? "\n" : "", IN_INK(INK_STRONG, title));
    print_text(document->file, document->style, &line);
}

static void finding(Document *document, const char *sentence, FindingLinks links) {
    Buffer line = {0};
    if (links.is_problem) {
        buffer_printf(&line, "%s%s%s\t%s", IN_INK(INK_BAD, "!"), sentence);
    } else {
        buffer_printf(&line, "%s%s%s\t%s", IN_INK(INK_GOOD, "+"), sentence);
    }
    print_text(document->file, document->style, &line);
    if (links.command[0]) {
        fprintf(document->file, "  Try: %s\n", links.command); /* Folding would spoil a copy. */
    }
}

static void lengths(Document *document, const Histogram *histogram) {
    static const char *const heights[2][9] = {{"_", ".", ".", ":", ":", "+", "*", "#", "#"},
                                              {"_", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"}};
    Buffer out = {0};
    buffer_printf(&out, "%-7s\tfrom turn %d ", "Length", histogram->turns[0]);
    for (int bin = 0; bin < histogram->count; bin++) {
        const int64_t height =
            (histogram->games[bin] * 8 + histogram->tallest - 1) / histogram->tallest;
        buffer_add(&out, heights[document->style->unicode][height]);
    }
    buffer_printf(&out, " to %d", histogram->turns[histogram->count]);
    print_text(document->file, document->style, &out);
}

static int split_row(Slice row, Slice cells[MOST_CELLS]) {
    int count = 0;
    for (bool more = true; more && count < MOST_CELLS; count++) {
        cells[count] = (Slice){row.at, slice_find(row, "\t")};
        more = cells[count].length < row.length;
        row = slice_skip(row, cells[count].length + 1);
    }
    return count;
}

/* Returns the number of columns. */
static int measure_table(Slice rows, int widths[MOST_CELLS]) {
    int columns = 0;
    for (Slice row = slice_word(&rows, "\n"); row.length > 0; row = slice_word(&rows, "\n")) {
        Slice cells[MOST_CELLS];
        const int count = split_row(row, cells);
        columns = max_int(columns, count);
        const int measured = count == columns ? count : 1; /* A short row ends in a remark. */
        for (int i = 0; i < measured; i++) {
            widths[i] = max_int(widths[i], text_width(cells[i]) + CELL_GAP);
        }
    }
    return columns;
}

/* In a table that is too wide, each row's first cell has a line to itself. */
static void table(Document *document, Slice rows) {
    int widths[MOST_CELLS] = {0};
    const int columns = measure_table(rows, widths);
    int total = -CELL_GAP;
    for (int i = 0; i < columns; i++) {
        total += widths[i];
    }
    const bool stacked = total >= document->style->columns;
    Buffer out = {0};
    buffer_add(&out, "\n");
    for (Slice row = slice_word(&rows, "\n"); row.length > 0; row = slice_word(&rows, "\n")) {
        Slice cells[MOST_CELLS];
        const int count = split_row(row, cells);
        int padding = stacked ? ROW_INDENT : widths[0] - text_width(cells[0]);
        buffer_add_bytes(&out, cells[0].at, cells[0].length);
        if ((stacked || count < columns) && cells[0].length > 0) {
            buffer_add(&out, "\n");
            padding = ROW_INDENT;
        }
        for (int i = 1; i < count; i++) {
            buffer_printf(&out, "%*s%.*s", padding, "", SLICE_ARGS(cells[i]));
            padding = widths[i] - text_width(cells[i]);
        }
        buffer_add(&out, "\n");
    }
    print_unfolded(document->file, document->style, whole_slice(&out));
    buffer_destroy(&out);
}

static void bars(Document *document, const char *title, const Bar *items, int count, bool brief) {
    Buffer out = {0};
    if (brief) {
        buffer_printf(&out, "%-7s\t", title);
        for (int i = 0; i < count; i++) {
            buffer_printf(&out, "%s%s %s", i > 0 ? ", " : "", items[i].label,
                          estimate_text(items[i].estimate).text);
        }
    } else {
        buffer_printf(&out, "\n%*s%s%s%s\n", BAR_LABEL_WIDTH, "",
                      IN_INK(INK_FAINT, "(95% interval)"));
        for (int i = 0; i < count; i++) {
            buffer_printf(&out, "%-*s%s%s%s\n", BAR_LABEL_WIDTH, items[i].label,
                          IN_INK(INK_STRONG, estimate_text(items[i].estimate).text));
        }
    }
    print_text(document->file, document->style, &out);
}

static const char *const shades[2][SHADES + 1] = {{".", "-", "+", "*", "#"},
                                                  {"·", "░", "▒", "▓", "█"}};

static Pen pen_of_score(int64_t score) {
    if (score > 55) {
        return PEN_ORANGE;
    }
    return score < 45 ? PEN_BLUE : PEN_PLAIN;
}

static void draw_value(Canvas *canvas, Point at, bool unicode, const Map *map, Space space) {
    const int64_t value = map->values[space];
    const int64_t shade = (value * SHADES + map_most(map) - 1) / map_most(map);
    const Pen pen = map->paint == PAINT_PELLET ? PEN_GOOD : PEN_BAD;
    char score[24];
    text_format(score, sizeof score, "%" PRId64, value);
    if (map->rules->wall[space]) {
        canvas_put(canvas, at.x, at.y, PEN_FAINT, "X");
    } else if (value == NO_SCORE) {
        canvas_put(canvas, at.x, at.y, PEN_FAINT, ".");
    } else if (map->scores) {
        canvas_put(canvas, at.x + 1 - (int)strlen(score), at.y, pen_of_score(value), score);
    } else {
        canvas_put(canvas, at.x, at.y, shade == 0 ? PEN_FAINT : pen, shades[unicode][shade]);
    }
}

static void draw_map(Canvas *canvas, int left, bool unicode, const Map *map) {
    const Board *board = &map->rules->board;
    const int across = map->scores ? 3 : 1;
    const int first = left + ROW_NUMBERS + across - 1;
    canvas_put(canvas, left + ROW_NUMBERS, 0, PEN_PLAIN, map->title);
    for (Space space = 0; space < board->spaces; space++) {
        const Place place = board->places[space];
        const Point at = {first + across * place.column, board->rows - place.row};
        const char letter[] = {(char)('a' + place.column), '\0'};
        char number[12];
        text_format(number, sizeof number, "%2d", place.row + 1);
        draw_value(canvas, at, unicode, map, space);
        canvas_put(canvas, left, at.y, PEN_FAINT, number);
        canvas_put(canvas, at.x, board->rows + 1, PEN_FAINT, letter);
    }
}

static void maps(Document *document, const Map *items, int count) {
    const bool unicode = document->style->unicode;
    Canvas *canvas = allocate(sizeof *canvas);
    Buffer captions = {0};
    int left = 0;
    for (int i = 0; i < count; i++) {
        draw_map(canvas, left, unicode, &items[i]);
        left = canvas->columns + CELL_GAP;
        buffer_printf(&captions, "%s ", items[i].caption);
    }
    if (!items->scores) {
        buffer_printf(&captions, "They run from never (%s) to most often (%s).", shades[unicode][0],
                      shades[unicode][SHADES]);
    }
    fputc('\n', document->file);
    for (int row = 0; row < canvas->rows; row++) {
        canvas_print_row(document->file, document->style, canvas, row);
        fputc('\n', document->file);
    }
    print_text(document->file, document->style, &captions);
    free(canvas);
}

const Format text_document = {heading, text, finding, table, bars, lengths, .maps = maps};
