#include "report/document_html.h"

#include "os/say.h"
#include "picture/svg.h"
#include "report/glossary.h"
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

static void finding(Document *document, const char *sentence, FindingLinks links) {
    Buffer *out = block(document, false);
    buffer_printf(out, "<p class='finding%s'>", links.is_problem ? " problem" : "");
    markup_inline(out, slice_of(sentence));
    if (links.game[0]) {
        buffer_printf(out, " <a href='#%s'>Watch a game</a>.", links.game);
    }
    if (links.command[0]) {
        buffer_add(out, "<br>Try: ");
        markup_element(out, "code", "", links.command);
    }
    buffer_add(out, "</p>\n");
}

static Slice take_cell(Slice *row) {
    const Slice cell = {row->at, slice_find(*row, "\t")};
    *row = slice_skip(*row, cell.length + 1);
    return cell;
}

/* Each cell names its column, for narrow screens. The last cell of a short row spans the rest. */
static void write_row(Buffer *out, Slice row, Slice headings) {
    buffer_add(out, "<tr><th>");
    markup_inline(out, take_cell(&row));
    buffer_add(out, "</th>");
    take_cell(&headings);
    while (row.length > 0) {
        const Slice cell = take_cell(&row);
        const Slice heading = take_cell(&headings);
        if (row.length == 0 && headings.length > 0) {
            buffer_add(out, "<td colspan='99'>");
        } else {
            buffer_add(out, "<td data-heading='");
            markup_escape(out, heading);
            buffer_add(out, "'>");
        }
        markup_inline(out, cell);
        buffer_add(out, "</td>");
    }
    buffer_add(out, "</tr>\n");
}

static void lengths(Document *document, const Histogram *histogram) {
    const double width = 300.0 / histogram->count;
    block(document, false); /* The histogram starts a new grid. */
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
        if (bin % 4 == 0) {
            buffer_printf(out, "<text x='%.1f' y='292'>%d</text>\n", 10 + bin * width,
                          histogram->turns[bin]);
        }
    }
    buffer_add(out,
               "</svg><figcaption>Games, by the turn in which they ended.</figcaption></figure>\n");
}

static void draw_value(Buffer *out, const Map *map, Space space) {
    enum { FULLY_LOPSIDED = 35 };
    const Board *board = &map->rules->board;
    const Point at = svg_centre(board, space);
    const int64_t value = map->values[space];
    const bool is_wall = map->rules->wall[space];
    svg_shape(out, board,
              &(Shape){SHAPE_GROUND, space, .paint = is_wall ? PAINT_WALL : PAINT_LIGHT_GROUND},
              at);
    if (is_wall || value == NO_SCORE) {
        return;
    }
    double opacity = (double)value / (double)map_most(map);
    Paint paint = map->paint;
    if (map->scores) {
        opacity = fmin(fabs((double)value - 50) / FULLY_LOPSIDED, 1);
        paint = value > 50 ? PAINT_ORANGE : PAINT_BLUE;
    }
    buffer_printf(out, "<g opacity='%.2f'><title>%s: %" PRId64 "</title>", opacity,
                  space_name(board, space).text, value);
    svg_shape(out, board, &(Shape){SHAPE_GROUND, space, .paint = paint}, at);
    buffer_add(out, "</g>\n");
    if (map->scores) {
        buffer_printf(out, "<text x='%d' y='%d'>%" PRId64 "</text>\n", at.x, at.y + 6, value);
    }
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
        buffer_printf(out, "</svg><figcaption>%s", map->caption);
        if (!map->scores) {
            buffer_printf(out, " Full colour is %" PRId64 ".", map_most(map));
        }
        buffer_add(out, "</figcaption></figure>\n");
    }
}

static void begin(Document *document, const char *title) {
    static const TerminalStyle any_character = {.unicode = true};
    document->style = &any_character;
    page_begin(&document->out, title, report_css);
    markup_element(&document->out, "h1", "", title);
}

static void rules(Document *document, const Rules *shown) {
    Buffer *out = block(document, false);
    buffer_add(out, "<details><summary>The rules</summary>\n");
    html_rules(out, shown);
    buffer_add(out, "</details>\n");
}

/* Games are most of a page, so it is written out as they come. */
static void game(Document *document, const char *name, const char *summary, Cursor *cursor) {
    Buffer *out = block(document, false);
    buffer_printf(out, "<details id='%s'>", name);
    markup_element(out, "summary", "", summary);
    write_replay(out, cursor, &(Analysis){0});
    buffer_add(out, "</details>\n");
    print_buffer(document->file, out);
}

static void end(Document *document) {
    heading(document, "Words");
    text(document, slice_of(GLOSSARY));
    end_page_with_replays(&document->out);
}

static void table(Document *document, Slice rows) {
    Buffer *out = block(document, false);
    const Slice headings = slice_word(&rows, "\n");
    buffer_add(out, "<div class='wide'><table class='compared'><thead><tr>");
    for (Slice rest = headings; rest.length > 0;) {
        buffer_add(out, "<th>");
        markup_inline(out, take_cell(&rest));
        buffer_add(out, "</th>");
    }
    buffer_add(out, "</tr></thead>\n");
    for (Slice row = slice_word(&rows, "\n"); row.length > 0; row = slice_word(&rows, "\n")) {
        write_row(out, row, headings);
    }
    buffer_add(out, "</table></div>\n");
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

const Format html_document = {heading, text,  finding, table, bars, lengths,
                              maps,    begin, rules,   game,  end};
