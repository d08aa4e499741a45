#include "view/sheet_svg.h"

#include "view/markup.h"
#include "view/sheet_example.h"
#include "view/sheet_pieces.h"
#include "words/explain.h"

#include <math.h>

/* In millimetres. */
enum {
    MARGIN = 12,
    BOARD_TOP = 28,
    EXAMPLE_SIDE = 34,
    GAP = 4,
    TOPIC_WIDTH = 18,
    COMPASS_WIDTH = 20,
    TALLEST_RULES = 100
};

/* Millimetres for each of the board's units. */
#define LARGEST_SCALE 0.34

/* Returns the height, and draws too if there is somewhere to. */
static double lay_rules(FILE *out, Slice rules, double top, double width, double size) {
    double y = top;
    for (Slice text; (text = slice_word(&rules, "\n")).length > 0;) {
        const Slice topic = slice_word(&text, "\t");
        if (out) {
            print_svg_text(out, MARGIN, y + size, size, true, topic);
        }
        for (text = slice_trim(text); text.length > 0;) {
            const Slice line = svg_take_line(&text, (width - TOPIC_WIDTH) / size);
            if (out) {
                print_svg_text(out, MARGIN + TOPIC_WIDTH, y + size, size, false, line);
            }
            y += size * 1.35;
        }
        y += size * 0.45;
    }
    return y - top;
}

/* Shrunk to fit its line, and cut where that would make it too small to read. */
static void draw_heading(FILE *out, double y, double width, double size, bool bold,
                         const char *text) {
    Slice rest = slice_of(text);
    const double room = width / (bold ? BOLD_WIDENING : 1);
    const Slice line = svg_take_line(&rest, room / 2.2);
    print_svg_text(out, MARGIN, y, fmin(size, room / (svg_text_ems(line) + 1)), bold, line);
}

static void draw_compass(FILE *out, const Board *board, Point at) {
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        const Point step = svg_step(board, direction);
        fprintf(out,
                "<path d='M%.1f,%.1fl%.1f,%.1f' stroke='#7a6f5f' stroke-width='0.4'/><text "
                "x='%.1f' y='%.1f' font-size='3' text-anchor='middle'>%s</text>\n",
                at.x, at.y, step.x * 0.08, step.y * 0.08, at.x + step.x * 0.14,
                at.y + step.y * 0.13 + 1, direction_name(board->grid, direction));
    }
}

static void draw_fixed_starts(FILE *out, const Rules *rules) {
    for (Player player = ORANGE; player < NOBODY; player++) {
        for (int i = 0; i < rules->start[player].length; i++) {
            const Point at = svg_centre(&rules->board, rules->start[player].spaces[i]);
            fprintf(
                out,
                "<circle cx='%.1f' cy='%.1f' r='18' fill='none' stroke='%s' stroke-width='%d'/>\n",
                at.x, at.y, player_fill(player), i == 0 ? 5 : 2);
        }
    }
}

static void draw_ring_numbers(FILE *out, const Rules *rules) {
    for (Space space = 0; rules->settings.board.shrink > 0 && space < rules->board.spaces;
         space++) {
        const Point at = svg_centre(&rules->board, space);
        if (!rules->wall[space]) {
            fprintf(out,
                    "<text x='%.1f' y='%.1f' font-size='10' fill='#7a6f5f' "
                    "text-anchor='middle'>%d</text>\n",
                    at.x, at.y + 20, rules->ring[space]);
        }
    }
}

bool print_sheet_svg(FILE *out, Cursor *start, Paper paper) {
    const Rules *rules = game_rules(&start->game);
    const Point page = paper == PAPER_A4 ? (Point){210, 297} : (Point){215.9, 279.4};
    const double width = page.x - 2 * MARGIN;
    Buffer explained = {0};
    explain_rules(&explained, rules);
    sheet_pieces_explain(&explained, rules);
    const Slice text = buffer_slice(&explained);
    double size = 3.2;
    while (lay_rules(NULL, text, 0, width, size) > TALLEST_RULES) {
        size *= 0.95;
    }
    const double room = page.y - MARGIN - lay_rules(NULL, text, 0, width, size) - BOARD_TOP - GAP;
    const Point board = svg_board_size(&rules->board);
    const double scale =
        fmin(fmin((width - EXAMPLE_SIDE - GAP) / board.x, room / board.y), LARGEST_SCALE);
    const Pages later = {{width / scale, (page.y - 2 * MARGIN) / scale}, page.y / scale};
    const double height = page.y * (1 + sheet_pieces_lay(NULL, rules, later));

    fprintf(
        out,
        "<svg xmlns='http://www.w3.org/2000/svg' width='%gmm' height='%gmm' viewBox='0 0 %g %g' "
        "font-family=\"" FONT_FAMILY "\">\n<style>@page{size:%gmm %gmm;margin:0}</style>\n<rect "
        "width='100%%' height='100%%' fill='#fff'/>\n",
        page.x, height, page.x, height, page.x, page.y);
    draw_heading(out, MARGIN + 6, width - COMPASS_WIDTH, 8, true, rules->settings.variant.name);
    draw_heading(out, MARGIN + 12, width - COMPASS_WIDTH, 3.4, false,
                 rules->settings.variant.about);
    draw_compass(out, &rules->board, (Point){page.x - MARGIN - COMPASS_WIDTH / 2.0, MARGIN + 6});
    fprintf(out, "<g transform='translate(%d,%d) scale(%.4f)'>\n", MARGIN, BOARD_TOP, scale);
    Scene scene;
    scene_init(&scene, start);
    svg_ground(out, &scene);
    svg_coordinates(out, scene.board);
    draw_fixed_starts(out, rules);
    draw_ring_numbers(out, rules);
    fprintf(out, "</g>\n<g transform='translate(%d,%g) scale(%.6f)'>\n", MARGIN, page.y + MARGIN,
            scale);
    sheet_pieces_lay(out, rules, later);
    fputs("</g>\n", out);
    const bool ok = sheet_example_draw(
        out, start, (Point){page.x - MARGIN - EXAMPLE_SIDE, BOARD_TOP + 2 * GAP}, EXAMPLE_SIDE);
    lay_rules(out, text, BOARD_TOP + room + GAP, width, size);
    fputs("</svg>\n", out);
    buffer_destroy(&explained);
    return ok;
}
