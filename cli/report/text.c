#include "report/text.h"

#include "base/utf8.h"
#include "playtest/causes.h"
#include "playtest/findings.h"
#include "report/comparison.h"
#include "view/canvas.h"
#include "view/ink.h"
#include "view/paragraph.h"
#include "words/explain.h"

#include <string.h>

enum { VALUE_COLUMN = 28, MAPS_COLUMN = 48, TOPIC_WIDTH = 9, CELL_WIDTH = 15, SHADES = 4 };

static int print_findings(const Report *report, int variant, const char *indent) {
    Findings findings;
    findings_draw(&findings, report->playtest->variants[variant]);
    for (int i = 0; i < findings.count; i++) {
        const Finding *finding = &findings.items[i];
        Buffer text = {0};
        char mark[8];
        buffer_add(&text, finding->text);
        if (report->folder) {
            buffer_printf(&text, " See %s%s", report->folder,
                          report->folder[strlen(report->folder) - 1] == '/' ? "" : "/");
            write_game_file_name(&text, report->playtest, variant, finding->id);
        }
        text_format(mark, sizeof mark, "%s%s", indent, finding->problem ? "!" : "+");
        print_paragraph(report->out, report->style, mark, (int)strlen(mark) + 1,
                        buffer_slice(&text));
        buffer_destroy(&text);
    }
    return findings.count;
}

static void draw_figures(Canvas *canvas, const Variant *variant) {
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        const Estimate estimate = figure_of(variant, figure);
        const bool said_elsewhere = figure == FIGURE_UNDECIDED || figure == FIGURE_MOVES ||
                                    figure == FIGURE_MOVES_EACH || figure_is_ending(figure);
        if (estimate.known && !said_elsewhere) {
            const int y = canvas->rows;
            canvas_put(canvas, 0, y, INK_PLAIN, figure_label(variant, figure));
            canvas_put(canvas, VALUE_COLUMN, y, INK_STRONG, estimate_text(estimate).text);
        }
    }
}

static const char *const shades[2][SHADES + 1] = {{".", "-", "+", "*", "#"},
                                                  {"·", "░", "▒", "▓", "█"}};

static void draw_heat(Canvas *canvas, Place corner, const TerminalStyle *style, const Rules *rules,
                      const int64_t *counts, Ink ink) {
    const Board *board = &rules->board;
    const int64_t most = hottest(board, counts);
    for (Space space = 0; space < board->spaces; space++) {
        const int64_t shade = (counts[space] * SHADES + most - 1) / most;
        canvas_put(canvas, corner.column + board->places[space].column,
                   corner.row + board->rows - board->places[space].row, shade > 0 ? ink : INK_FAINT,
                   rules->wall[space] ? "X" : shades[style->unicode][shade]);
    }
    for (int column = 0; column < board->columns; column++) {
        canvas_put(canvas, corner.column + column, corner.row + board->rows + 1, INK_FAINT,
                   (char[]){(char)('a' + column), '\0'});
    }
}

static void draw_maps(Canvas *canvas, const TerminalStyle *style, const Variant *variant) {
    const Board *board = &variant->rules->board;
    const MatchStats *stats = &main_match(variant)->stats;
    const int width = max_int(board->columns, 8) + 3;
    const int left = max_int(MAPS_COLUMN, canvas->columns + 2);
    const bool beside = left + 2 * width <= min_int(style->columns, CANVAS_COLUMNS);
    const Place corner = beside ? (Place){left + 3, 0} : (Place){3, canvas->rows};
    canvas_put(canvas, corner.column, corner.row, INK_PLAIN, "Heads");
    canvas_put(canvas, corner.column + width, corner.row, INK_PLAIN, "Crashes");
    for (int row = 1; row <= board->rows; row++) {
        char label[12];
        text_format(label, sizeof label, "%2d", row);
        canvas_put(canvas, corner.column - 3, corner.row + 1 + board->rows - row, INK_FAINT, label);
    }
    draw_heat(canvas, corner, style, variant->rules, stats->heads, INK_GOOD);
    draw_heat(canvas, (Place){corner.column + width, corner.row}, style, variant->rules,
              stats->crashes, INK_BAD);
    const int y = corner.row + board->rows + 2;
    int x = canvas_put(canvas, corner.column, y, INK_FAINT, "never ");
    for (int shade = 0; shade <= SHADES; shade++) {
        x = canvas_put(canvas, x, y, INK_FAINT, shades[style->unicode][shade]);
    }
    canvas_put(canvas, x, y, INK_FAINT, " most often");
}

static void write_lengths(Buffer *out, const TerminalStyle *style, const Variant *variant) {
    const MatchStats *stats = &main_match(variant)->stats;
    const Rules *rules = variant->rules;
    static const char *const bars[2][9] = {{"_", ".", ".", ":", ":", "+", "*", "#", "#"},
                                           {"_", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"}};
    const Histogram histogram = length_histogram(stats);
    buffer_printf(
        out, "median %d moves%s, middle half %d-%d; from %d ",
        moves_each(rules, match_stats_percentile(stats, 50)), rules_solo(rules) ? "" : " each",
        moves_each(rules, match_stats_percentile(stats, 25)),
        moves_each(rules, match_stats_percentile(stats, 75)), moves_each(rules, histogram.first));
    for (int bin = 0; bin < histogram.count; bin++) {
        buffer_add(out, bars[style->unicode][(histogram.games[bin] * 8 + histogram.tallest - 1) /
                                             histogram.tallest]);
    }
    buffer_printf(out, " to %d", moves_each(rules, match_stats_percentile(stats, 100)));
}

static void print_topic(const Report *report, const char *topic, Buffer *text) {
    if (text->length > 0) {
        print_paragraph(report->out, report->style, topic, TOPIC_WIDTH, buffer_slice(text));
    }
    buffer_destroy(text);
}

static void print_topics(const Report *report, const Variant *variant) {
    const Match *match = main_match(variant);
    Buffer text = {0};
    write_lengths(&text, report->style, variant);
    print_topic(report, "Length", &text);
    for (Ending ending = 0; ending < ENDING_COUNT; ending++) {
        if (cause_games(&match->stats, ending) > 0) {
            buffer_printf(
                &text, "%s%s %s", text.length > 0 ? ", " : "", cause_phrase(ending),
                estimate_text(share_of_games(match, cause_games(&match->stats, ending))).text);
        }
    }
    print_topic(report, "Endings", &text);
    for (int area = 0; area < variant->rules->areas; area++) {
        buffer_add(&text, area > 0 ? ", " : "");
        explain_area(&text, variant->rules, area);
        buffer_printf(&text, " %s",
                      estimate_text(share_of_games(match, match->stats.area_games[area])).text);
    }
    print_topic(report, "Growth", &text);
}

static void print_heading(const Report *report, const char *title, const Variant *variant) {
    Buffer text = {0};
    buffer_printf(&text, "%s: ", title);
    write_method(&text, report->playtest, variant);
    print_paragraph(report->out, report->style, "", 0, buffer_slice(&text));
    buffer_destroy(&text);
}

static void print_variant(const Report *report, int index) {
    const Variant *variant = report->playtest->variants[index];
    Buffer text = {0};
    print_heading(report, variant->name, variant);
    if (main_match(variant)->stats.games == 0) {
        people_write(&text, report->people, index, variant->rules);
        print_text(report->out, report->style, &text);
        return;
    }
    if (print_findings(report, index, "") == 0) {
        fputs("Nothing stands out beyond chance; more games would see finer effects.\n",
              report->out);
    }
    write_remarks(&text, report, index);
    print_text(report->out, report->style, &text);
    Canvas canvas = {0};
    canvas_put(&canvas, VALUE_COLUMN, 0, INK_FAINT, "(95% interval)");
    draw_figures(&canvas, variant);
    draw_maps(&canvas, report->style, variant);
    for (int y = 0; y < canvas.rows; y++) {
        canvas_print_row(report->out, report->style, &canvas, y, 0);
        fputc('\n', report->out);
    }
    print_topics(report, variant);
    people_write(&text, report->people, index, variant->rules);
    write_caveat(&text, report, variant);
    print_text(report->out, report->style, &text);
}

void report_text(const Report *report) {
    for (int i = 0; i < report->playtest->variant_count; i++) {
        fputs(i > 0 ? "\n" : "", report->out);
        print_variant(report, i);
    }
}

static void print_row(const Report *report, int index, const Figure *columns, int count) {
    static const char *const marks[2][3] = {{"v", "", "^"}, {"▼", "", "▲"}};
    const Variant *variant = report->playtest->variants[index];
    const Match *match = main_match(variant);
    fprintf(report->out, "%-3d %s%s%s", index + 1, INKED(report->style, INK_STRONG, variant->name));
    if (!variant->rules) {
        fputc('\n', report->out);
        print_paragraph(report->out, report->style, "    invalid:", 13, slice_of(variant->fault));
        return;
    }
    fprintf(report->out, " (%lld of %lld games distinct)\n   ", (long long)match->distinct.count,
            (long long)match->stats.games);
    for (int i = 0, padding = 0; i < count; i++) {
        const EstimateText text = estimate_text(figure_of(variant, columns[i]));
        const char *mark =
            marks[report->style->unicode][difference_of(report->playtest, index, columns[i]) + 1];
        fprintf(report->out, "%*s%s%s%s%s", max_int(padding, 0) + 1, "", text.text,
                INKED(report->style, INK_STRONG, mark));
        /* What a long cell takes is made up in the next. */
        padding = min_int(padding, 0) + CELL_WIDTH - 1 - (int)strlen(text.text) -
                  utf8_length(slice_of(mark));
    }
    fputc('\n', report->out);
    Buffer remarks = {0};
    write_remarks(&remarks, report, index);
    print_text(report->out, report->style, &remarks);
}

void report_comparison(const Report *report) {
    const Playtest *playtest = report->playtest;
    Figure columns[FIGURE_COUNT];
    int order[MAX_VARIANTS];
    const int count = comparison_columns(report, columns);
    comparison_order(report, order);
    print_heading(report, "Each variant", playtest->variants[baseline_of(playtest)]);
    fputs("\n    ", report->out);
    for (int i = 0; i < count; i++) {
        fprintf(report->out, "%-*s", i + 1 < count ? CELL_WIDTH : 0,
                figure_info(columns[i])->heading);
    }
    fputc('\n', report->out);
    for (int i = 0; i < playtest->variant_count; i++) {
        print_row(report, order[i], columns, count);
    }
    fprintf(report->out,
            "In brackets: 95%% intervals. %s: above or below variant %d beyond chance.\n\n",
            report->style->unicode ? "▲ ▼" : "^ v", baseline_of(playtest) + 1);
    for (int i = 0; i < playtest->variant_count; i++) {
        char number[8];
        text_format(number, sizeof number, "%-4d", (order[i] + 1) % 1000);
        print_findings(report, order[i], number);
    }
    Buffer caveat = {0};
    write_caveat(&caveat, report, playtest->variants[baseline_of(playtest)]);
    print_text(report->out, report->style, &caveat);
}
