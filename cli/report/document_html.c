#include "report/document_html.h"

#include "picture/svg.h"
#include "web/fragments.h"
#include "web/page.h"
#include "web/replay_page.h"
#include "words/markup.h"

#include <inttypes.h>
#include <math.h>

/* Charts that follow each other share a grid. Returns where to write. */
static Buffer *block(Document *document, bool is_chart) {
    if (is_chart != document->in_charts) {
        buffer_add(&document->out, is_chart ? "<div class='charts'>\n" : "</div>\n");
    }
    document->in_charts = is_chart;
    return &document->out;
}

static void heading(Document *document, const char *title) {
    markup_element(block(document, false), "h2", "", title);
}

static void text(Document *document, Slice paragraphs) {
    markup_paragraphs(block(document, false), paragraphs);
}

static void finding(Document *document, bool problem, const char *sentence, const char *command) {
    Buffer *out = block(document, false);
    buffer_printf(out, "<p class='finding%s'>", problem ? " problem" : "");
    markup_inline(out, slice_of(sentence));
    if (command[0]) {
        buffer_add(out, "<br>Try: ");
        markup_element(out, "code", "", command);
    }
    buffer_add(out, "</p>\n");
}

static Slice take_cell(Slice *row) {
    const Slice cell = {row->at, slice_find(*row, "\t")};
    *row = slice_skip(*row, cell.length + 1);
    return cell;
}

/* Each cell names its column, for a screen too narrow to have columns. */
static void write_row(Buffer *out, Slice row, Slice headings) {
    buffer_add(out, "<tr><th>");
    markup_inline(out, take_cell(&row));
    buffer_add(out, "</th>");
    for (take_cell(&headings); row.length > 0;) {
        const Slice cell = take_cell(&row);
        const Slice own = take_cell(&headings);
        const bool is_remark = row.length == 0 && headings.length > 0;
        buffer_add(out, is_remark ? "<td colspan='99" : "<td data-heading='");
        markup_escape(out, is_remark ? slice_of("") : own);
        buffer_add(out, "'>");
        markup_inline(out, cell);
        buffer_add(out, "</td>");
    }
    buffer_add(out, "</tr>\n");
}

static void table(Document *document, Slice rows) {
    Buffer *out = block(document, false);
    const Slice headings = slice_word(&rows, "\n");
    buffer_add(out, "<table class='compared'><thead><tr>");
    for (Slice rest = headings; rest.length > 0;) {
        buffer_add(out, "<th>");
        markup_inline(out, take_cell(&rest));
        buffer_add(out, "</th>");
    }
    buffer_add(out, "</tr></thead>\n");
    for (Slice row; (row = slice_word(&rows, "\n")).length > 0;) {
        write_row(out, row, headings);
    }
    buffer_add(out, "</table>\n");
}

/* A share gets a bar from 0 to 100%, with its interval drawn on it. */
static void bars(Document *document, const char *title, const Bar *items, int count, bool brief) {
    Buffer *out = block(document, true);
    (void)brief;
    buffer_printf(out, "<div><h3>%s</h3><table class='bars'>\n", title);
    for (const Bar *bar = items; bar < items + count; bar++) {
        const Estimate estimate = bar->estimate;
        buffer_add(out, "<tr>");
        markup_element(out, "th", "", bar->label);
        buffer_printf(out, "<td>%s</td><td>", estimate_text(estimate).text);
        if (estimate.share) {
            buffer_printf(
                out,
                "<svg viewBox='0 0 100 14' preserveAspectRatio='none' aria-hidden='true'><rect "
                "width='%.1f' height='14'/><path d='M%.1f,3v8m0,-4H%.1fm0,-4v8'/></svg>",
                100 * estimate.value, 100 * estimate.low, 100 * estimate.high);
        }
        buffer_add(out, "</td></tr>\n");
    }
    buffer_add(out, "</table></div>\n");
}

static void lengths(Document *document, const Histogram *histogram, const char *caption) {
    const double width = 300.0 / histogram->count;
    block(document, false);
    Buffer *out = block(document, true);
    buffer_printf(out,
                  "<figure><h3>Length of games</h3><svg class='histogram' viewBox='0 0 320 300'>\n"
                  "<text x='10' y='20'>%" PRId64 " games</text>",
                  histogram->tallest);
    for (int bin = 0; bin < histogram->count; bin++) {
        const double height = 250 * (double)histogram->games[bin] / (double)histogram->tallest;
        buffer_printf(out,
                      "<rect x='%.1f' y='%.1f' width='%.1f' height='%.1f'><title>%" PRId64
                      " games</title></rect>\n",
                      10 + bin * width, 275 - height, width - 1, height, histogram->games[bin]);
        buffer_printf(out, bin % 4 == 0 ? "<text x='%.1f' y='292'>%d</text>\n" : "",
                      10 + bin * width, histogram->turns[bin]);
    }
    buffer_printf(out, "</svg><figcaption>%s</figcaption></figure>\n", caption);
}

static void draw_value(Buffer *out, const Map *map, Space space) {
    enum { FULLY_LOPSIDED = 35 };
    const Board *board = &map->rules->board;
    const Point at = svg_centre(board, space);
    const int64_t value = map->values[space];
    svg_shape(out, board,
              &(Shape){SHAPE_GROUND, space,
                       .paint = map->rules->wall[space] ? PAINT_WALL : PAINT_LIGHT_GROUND},
              at);
    if (map->rules->wall[space] || value == NO_SCORE) {
        return;
    }
    buffer_printf(out, "<g opacity='%.2f'><title>%s: %" PRId64 "</title>",
                  map->scores ? fmin(fabs((double)value - 50) / FULLY_LOPSIDED, 1)
                              : (double)value / (double)map_most(map),
                  space_name(board, space).text, value);
    svg_shape(out, board,
              &(Shape){SHAPE_GROUND, space,
                       .paint = map->scores ? paint_for(PAINT_ORANGE, value > 50 ? ORANGE : BLUE)
                                            : map->paint},
              at);
    buffer_printf(out, map->scores ? "</g><text x='%d' y='%d'>%" PRId64 "</text>\n" : "</g>\n",
                  at.x, at.y + 6, value);
}

static void maps(Document *document, const Map *items, int count) {
    Buffer *out = block(document, true);
    for (const Map *map = items; map < items + count; map++) {
        const Board *board = &map->rules->board;
        buffer_printf(out, "<figure><h3>%s</h3><svg class='drawing' viewBox='0 0 %d %d'>\n",
                      map->title, svg_size(board).x, svg_size(board).y);
        for (Space space = 0; space < board->spaces; space++) {
            draw_value(out, map, space);
        }
        svg_coordinates(out, board);
        buffer_printf(out,
                      map->scores ? "</svg></figure>\n"
                                  : "</svg><figcaption>Full colour is %" PRId64
                                    ".</figcaption></figure>\n",
                      map_most(map));
    }
    text(document, slice_of(items->caption));
}

static void begin(Document *document, const char *title) {
    static const TerminalStyle any_character = {.unicode = true};
    document->style = &any_character;
    page_begin(&document->out, title);
}

static void rules(Document *document, const Rules *shown, bool unfolded) {
    html_rules(block(document, false), shown, unfolded);
}

/* Games are most of a page, so it is written out as they come. */
static void game(Document *document, const char *summary, Cursor *cursor, bool unfolded) {
    Buffer *out = block(document, false);
    buffer_add(out, unfolded ? "<details open>" : "<details>");
    markup_element(out, "summary", "", summary);
    page_replay(out, cursor, &(Analysis){0});
    buffer_add(out, "</details>\n");
    if (!out->failed) {
        print_buffer(document->file, out);
    }
}

static void end(Document *document) {
    page_end(block(document, false), NULL, replay_js);
}

const Format html_document = {heading, text,  finding, table, bars, lengths,
                              maps,    begin, rules,   game,  end};
