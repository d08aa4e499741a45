#include "report/document_text.h"

#include "base/utf8.h"
#include "draw/canvas.h"
#include "draw/paragraph.h"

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

static void finding(Document *document, bool problem, const char *sentence, const char *command) {
    Buffer line = {0};
    buffer_printf(&line, "%s%s%s\t%s", IN_INK(problem ? INK_BAD : INK_GOOD, problem ? "!" : "+"),
                  sentence);
    print_text(document->file, document->style, &line);
    if (command[0]) { /* whole, to be copied */
        fprintf(document->file, "  Try: %s\n", command);
    }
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
    for (Slice row, cells[MOST_CELLS]; (row = slice_word(&rows, "\n")).length > 0;) {
        const int count = split_row(row, cells);
        columns = max_int(columns, count);
        for (int i = 0; i < (count == columns ? count : 1); i++) {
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
    for (Slice row, cells[MOST_CELLS]; (row = slice_word(&rows, "\n")).length > 0;) {
        const int count = split_row(row, cells);
        const bool breaks = (stacked || count < columns) && cells[0].length > 0;
        buffer_printf(&out, "%.*s%s", SLICE_ARGS(cells[0]), breaks ? "\n" : "");
        int padding = breaks || stacked ? ROW_INDENT : widths[0] - text_width(cells[0]);
        for (int i = 1; i < count; padding = widths[i] - text_width(cells[i]), i++) {
            buffer_printf(&out, "%*s%.*s", padding, "", SLICE_ARGS(cells[i]));
        }
        buffer_add(&out, "\n");
    }
    print_unfolded(document->file, document->style, buffer_slice(&out));
    buffer_destroy(&out);
}

static void bars(Document *document, const char *title, const Bar *items, int count, bool brief) {
    Buffer out = {0};

    if (brief) {
        buffer_printf(&out, "%-7s\t", title);
    } else {
        buffer_printf(&out, "%*s%s%s%s\n", BAR_LABEL_WIDTH, "",
                      IN_INK(INK_FAINT, "(95% interval)"));
    }
    for (const Bar *bar = items; bar < items + count; bar++) {
        if (brief) {
            buffer_printf(&out, "%s%s %s", bar > items ? ", " : "", bar->label,
                          estimate_text(bar->estimate).text);
        } else {
            buffer_printf(&out, "%-*s%s%s%s\n", BAR_LABEL_WIDTH, bar->label,
                          IN_INK(INK_STRONG, estimate_text(bar->estimate).text));
        }
    }
    print_text(document->file, document->style, &out);
}

static void lengths(Document *document, const Histogram *histogram, const char *caption) {
    static const char *const heights[2][9] = {{"_", ".", ".", ":", ":", "+", "*", "#", "#"},
                                              {"_", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"}};
    Buffer out = {0};
    buffer_printf(&out, "%-7s\t%s; from %d ", "Length", caption, histogram->turns[0]);
    for (int bin = 0; bin < histogram->count; bin++) {
        buffer_add(
            &out,
            heights[document->style->unicode]
                   [(histogram->games[bin] * 8 + histogram->tallest - 1) / histogram->tallest]);
    }
    buffer_printf(&out, " to %d", histogram->turns[histogram->count]);
    print_text(document->file, document->style, &out);
}

static const char *const shades[2][SHADES + 1] = {{".", "-", "+", "*", "#"},
                                                  {"·", "░", "▒", "▓", "█"}};

static void draw_value(Canvas *canvas, Point at, bool unicode, const Map *map, Space space) {
    const int64_t value = map->values[space];
    const int64_t shade = (value * SHADES + map_most(map) - 1) / map_most(map);
    char score[24];
    text_format(score, sizeof score, "%" PRId64, value);
    if (map->rules->wall[space] || value == NO_SCORE) {
        canvas_put(canvas, at.x, at.y, INK_FAINT, map->rules->wall[space] ? "X" : ".");
    } else if (map->scores) {
        canvas_put(canvas, at.x + 1 - (int)strlen(score), at.y,
                   value > 55   ? INK_ORANGE
                   : value < 45 ? INK_BLUE
                                : INK_PLAIN,
                   score);
    } else {
        canvas_put(canvas, at.x, at.y,
                   shade == 0                   ? INK_FAINT
                   : map->paint == PAINT_PELLET ? INK_GOOD
                                                : INK_BAD,
                   shades[unicode][shade]);
    }
}

/* Returns the column after it. */
static int draw_map(Canvas *canvas, int left, bool unicode, const Map *map) {
    const Board *board = &map->rules->board;
    const int across = map->scores ? 3 : 1;
    const int first = left + ROW_NUMBERS + across - 1;
    for (Space space = 0; space < board->spaces; space++) {
        const Place place = board->places[space];
        const SpaceName name = place_name(place);
        draw_value(canvas, (Point){first + across * place.column, board->rows - place.row}, unicode,
                   map, space);
        canvas_put(canvas, left + (place.row < 9), board->rows - place.row, INK_FAINT,
                   name.text + 1);
        canvas_put(canvas, first + across * place.column, board->rows + 1, INK_FAINT,
                   (char[]){name.text[0], '\0'});
    }
    return max_int(canvas_put(canvas, left + ROW_NUMBERS, 0, INK_PLAIN, map->title),
                   canvas->columns) +
           CELL_GAP;
}

static void maps(Document *document, const Map *items, int count) {
    const bool unicode = document->style->unicode;
    Canvas canvas = {0};
    for (int i = 0, x = 0; i < count; i++) {
        x = draw_map(&canvas, x, unicode, &items[i]);
    }
    const int y = canvas.rows;
    for (int shade = 0, x = ROW_NUMBERS; !items->scores && shade <= SHADES; shade++) {
        x = canvas_put(&canvas, x, y, INK_FAINT, shade == 0 ? "never " : "");
        x = canvas_put(&canvas, x, y, INK_FAINT, shades[unicode][shade]);
        x = canvas_put(&canvas, x, y, INK_FAINT, shade == SHADES ? " most often" : "");
    }
    for (int row = -1; row < canvas.rows; row++) {
        canvas_print_row(document->file, document->style, &canvas, row, 0);
        fputc('\n', document->file);
    }
    text(document, slice_of(items->caption));
}

const Format text_document = {heading, text, finding, table, bars, lengths, .maps = maps};
