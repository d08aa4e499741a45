#include "report/html.h"

#include "page/page.h"
#include "page/player.h"
#include "playtest/causes.h"
#include "playtest/findings.h"
#include "playtest/match.h"
#include "report/comparison.h"
#include "view/board_svg.h"
#include "words/explain.h"

#include <inttypes.h>

/* A share also gets a bar from 0 to 100%, with its interval drawn on it. */
static void print_estimate_row(FILE *out, const char *label, Estimate estimate) {
    fputs("<tr>", out);
    page_element(out, "td", "", label);
    fprintf(out, "<td>%s</td><td>", estimate_text(estimate).text);
    if (estimate.share) {
        fprintf(out,
                "<svg width='150' height='14' aria-hidden='true'><rect width='150' height='14' "
                "fill='#f0e7d0'/>"
                "<rect width='%.1f' height='14' fill='#9cc4ee'/><path "
                "d='M%.1f,3v8m0,-4H%.1fm0,-4v8' stroke='#123f75'/></svg>",
                150 * estimate.value, 150 * estimate.low, 150 * estimate.high);
    }
    fputs("</td></tr>\n", out);
}

static void print_tables(FILE *out, const Variant *variant) {
    const Match *match = main_match(variant);
    fputs("<div class='grid wide'><div><h3>Figures</h3><table>\n", out);
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        if (!figure_is_ending(figure) && figure_of(variant, figure).known) {
            print_estimate_row(out, figure_label(variant, figure), figure_of(variant, figure));
        }
    }
    fputs("</table></div><div><h3>How games end</h3><table>\n", out);
    for (Ending ending = 0; ending < ENDING_COUNT; ending++) {
        if (cause_games(&match->stats, ending) > 0) {
            print_estimate_row(out, cause_phrase(ending),
                               share_of_games(match, cause_games(&match->stats, ending)));
        }
    }
    fprintf(out, "</table>%s<table>\n",
            variant->rules->areas > 0 ? "<h3>Games in which each growth space paid</h3>" : "");
    for (int area = 0; area < variant->rules->areas; area++) {
        Buffer name = {0};
        explain_area(&name, variant->rules, area);
        print_estimate_row(out, buffer_text(&name),
                           share_of_games(match, match->stats.area_games[area]));
        buffer_destroy(&name);
    }
    fputs("</table></div></div>\n", out);
}

static void print_histogram(FILE *out, const Rules *rules, const MatchStats *stats) {
    const Histogram histogram = length_histogram(stats);
    const double width = 300.0 / histogram.count;
    fputs("<figure><h3>Length of games</h3><svg viewBox='0 0 320 300' font-size='12' "
          "fill='#6b6152'>\n",
          out);
    for (int bin = 0; bin < histogram.count; bin++) {
        const double height = 250 * (double)histogram.games[bin] / (double)histogram.tallest;
        const int from = histogram.first + bin * histogram.width;
        fprintf(out,
                "<rect x='%.1f' y='%.1f' width='%.1f' height='%.1f' fill='#3b8fe6'><title>%d-%d "
                "moves each: %" PRId64 " games</title></rect>\n",
                10 + bin * width, 275 - height, width - 1, height, moves_each(rules, from),
                moves_each(rules, from + histogram.width - 1), histogram.games[bin]);
        if (bin % 4 == 0) {
            fprintf(out, "<text x='%.1f' y='292'>%d</text>\n", 10 + bin * width,
                    moves_each(rules, from));
        }
    }
    fprintf(
        out,
        "<path d='M10,275h300M10,25h300' stroke='#a89a7e' stroke-width='0.5'/><text x='10' "
        "y='20'>%" PRId64 " games</text></svg>"
        "<figcaption>Median %d moves each; the middle half from %d to %d.</figcaption></figure>\n",
        histogram.tallest, moves_each(rules, match_stats_percentile(stats, 50)),
        moves_each(rules, match_stats_percentile(stats, 25)),
        moves_each(rules, match_stats_percentile(stats, 75)));
}

static void print_heat_map(FILE *out, const char *title, const Rules *rules, const int64_t *counts,
                           const char *colour) {
    const Board *board = &rules->board;
    const Point size = svg_board_size(board);
    const int64_t most = hottest(board, counts);
    fprintf(out, "<figure><h3>%s</h3><svg viewBox='0 0 %.0f %.0f'><g stroke='#a89a7e'>\n", title,
            size.x, size.y);
    for (Space space = 0; space < board->spaces; space++) {
        svg_open_space(out, board, svg_centre(board, space));
        fprintf(out, " fill='%s' fill-opacity='%.3f'><title>%s: %" PRId64 "</title></polygon>\n",
                rules->wall[space] ? "#4a443c" : colour,
                rules->wall[space] ? 1 : (double)counts[space] / (double)most,
                space_name(board, space).text, counts[space]);
    }
    fputs("</g>", out);
    svg_coordinates(out, board);
    fprintf(out, "</svg><figcaption>Full colour is %" PRId64 ".</figcaption></figure>\n", most);
}

/* This and the next are false if memory ran out. */
static bool print_games(FILE *out, Variant *variant) {
    Findings findings;
    findings_with_extremes(&findings, variant);
    variant_hold(variant);
    fputs("<h3>Typical games</h3>\n", out);
    bool ok = true;
    for (const Finding *finding = findings.items; ok && finding < findings.items + findings.count;
         finding++) {
        Cursor *cursor = example_game(variant, finding->match, finding->example);
        fputs(finding == findings.items ? "<details open>" : "<details>", out);
        page_element(out, "summary", "", finding->text);
        ok = cursor && page_player(out, cursor, &(Analysis){0});
        fputs("</details>\n", out);
        cursor_free(cursor);
    }
    variant_release(variant);
    return ok;
}

static bool print_variant(const Report *report, int index) {
    FILE *out = report->out;
    const Playtest *playtest = report->playtest;
    Variant *variant = playtest->variants[index];
    const MatchStats *stats = &main_match(variant)->stats;
    Buffer method = {0};
    write_method(&method, playtest, variant);
    page_element(out, "h2", "", variant->name);
    page_element(out, "p", " class='note'", buffer_text(&method));
    buffer_destroy(&method);
    page_rules(out, variant->rules, playtest->variant_count == 1);
    Buffer text = {0};
    if (stats->games == 0) {
        people_write(&text, report->people, index, variant->rules);
        page_paragraphs(out, &text);
        return true;
    }
    Findings findings;
    findings_draw(&findings, variant);
    fputs("<ul>\n", out);
    for (int i = 0; i < findings.count; i++) {
        page_element(out, "li", findings.items[i].problem ? " class='problem'" : "",
                     findings.items[i].text);
    }
    fputs("</ul>\n", out);
    write_remarks(&text, report, index);
    people_write(&text, report->people, index, variant->rules);
    write_caveat(&text, report, variant);
    page_paragraphs(out, &text);
    print_tables(out, variant);
    fputs("<div class='grid'>\n", out);
    print_histogram(out, variant->rules, stats);
    print_heat_map(out, "Where heads go", variant->rules, stats->heads, "#23811c");
    print_heat_map(out, "Where they crash", variant->rules, stats->crashes, "#d2261b");
    fputs("</div>\n", out);
    return print_games(out, variant);
}

static void print_comparison(const Report *report) {
    FILE *out = report->out;
    const Playtest *playtest = report->playtest;
    static const char *const marks[] = {" &#9660;", "", " &#9650;"};
    Figure columns[FIGURE_COUNT];
    int order[MAX_VARIANTS];
    const int count = comparison_columns(report, columns);
    comparison_order(report, order);
    fputs("<table class='compared'><tr><th>Variant</th>", out);
    for (int i = 0; i < count; i++) {
        page_element(out, "th", "", figure_info(columns[i])->heading);
    }
    for (int row = 0; row < playtest->variant_count; row++) {
        const int index = order[row];
        const Variant *variant = playtest->variants[index];
        fputs("</tr><tr>", out);
        page_element(out, "td", "", variant->name);
        for (int i = 0; variant->rules && i < count; i++) {
            fprintf(out, "<td>%s%s</td>", estimate_text(figure_of(variant, columns[i])).text,
                    marks[difference_of(playtest, index, columns[i]) + 1]);
        }
        if (variant->rules && report->focus->goals.count > 0) {
            page_element(out, "td", "",
                         goals_are_met(&report->focus->goals, variant) ? "meets the goals" : "");
        } else if (!variant->rules) {
            page_element(out, "td", " colspan='5' class='note' style='white-space:normal'",
                         variant->fault);
        }
    }
    fputs("</tr></table><p class='note'>&#9650; &#9660; Above or below the first valid variant "
          "beyond chance.</p>\n",
          out);
}

Status report_html(const Report *report) {
    const Playtest *playtest = report->playtest;
    page_begin(report->out, "Slither playtest");
    page_element(report->out, "p", " class='note'",
                 "Brackets hold 95% intervals. A win scores 100% and a draw 50%.");
    if (playtest->variant_count > 1) {
        print_comparison(report);
    }
    for (int i = 0; i < playtest->variant_count; i++) {
        if (playtest->variants[i]->rules && !print_variant(report, i)) {
            return say_no_memory();
        }
    }
    page_end(report->out);
    return STATUS_DONE;
}
