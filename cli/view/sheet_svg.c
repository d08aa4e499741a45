#include "view/sheet_svg.h"

#include "base/encoding.h"
#include "text/explain.h"
#include "view/marker_svg.h"
#include "view/markup.h"
#include "view/paragraph.h"
#include "view/snake_svg.h"

#include <math.h>

/* In millimetres. */
enum {
    MARGIN = 12,
    BOARD_TOP = 28,
    PIECES_WIDTH = 46,
    TOPIC_WIDTH = 18,
    COMPASS_WIDTH = 20,
    TALLEST_RULES = 85
};

/* In the board's units, so that pieces fit its spaces at any scale. */
enum { PIECE_RADIUS = 21, PIECE_PITCH = 45 };

typedef struct {
    FILE *out;
    int columns;
    int rows;
    int used;
} Tray;

/* Returns the height, and draws too if there is somewhere to. */
static double lay_rules(FILE *out, Slice rules, double top, double width, double size) {
    const int characters = (int)((width - TOPIC_WIDTH) / (size * 0.56));
    double y = top;
    for (Slice text; (text = slice_word(&rules, "\n")).length > 0;) {
        const Slice topic = slice_word(&text, ":");
        if (out) {
            print_svg_text(out, MARGIN, y + size, size, true, topic);
        }
        for (text = slice_skip(text, 2); text.length > 0;) {
            const Slice line = take_line(&text, characters);
            if (out) {
                print_svg_text(out, MARGIN + TOPIC_WIDTH, y + size, size, false, line);
            }
            y += size * 1.35;
        }
        y += size * 0.45;
    }
    return y - top;
}

/* Draws the line to cut along, and gives the middle of the piece. */
static Point next_piece(Tray *tray, const char *fill) {
    const int row = tray->used / tray->columns;
    const Point at = {PIECE_PITCH * (tray->used % tray->columns + 0.5), PIECE_PITCH * (row + 0.5)};
    tray->used++;
    fprintf(tray->out,
            "<circle cx='%.1f' cy='%.1f' r='%d' fill='%s' stroke='#555' stroke-dasharray='3 2'/>",
            at.x, at.y, PIECE_RADIUS, fill);
    return at;
}

static void draw_snake_pieces(Tray *tray, Player player, int segments, int markers) {
    const Point at = next_piece(tray, "#fff");
    fprintf(tray->out, "<g transform='translate(%.1f,%.1f) scale(0.8)'>", at.x, at.y + 4);
    svg_head(tray->out, player, (Point){0, 0}, (Point){0, -1});
    fputs("</g>\n", tray->out);
    for (int i = 1; i < segments; i++) {
        const Point middle = next_piece(tray, player_fill(player));
        svg_spot(tray->out, player, (Point){middle.x, middle.y + 5});
        fprintf(tray->out,
                "<path d='M%.1f,%.1fl8,-8l8,8' fill='none' stroke='%s' stroke-width='3'/>\n",
                middle.x - 8, middle.y - 6, player_outline(player));
    }
    for (int i = 0; i < markers; i++) {
        const Point middle = next_piece(tray, "#fff");
        fprintf(tray->out,
                "<text x='%.1f' y='%.1f' font-size='11' font-weight='bold' fill='%s' "
                "text-anchor='middle'>spent</text>\n",
                middle.x, middle.y + 4, player == ORANGE ? "#e06a00" : "#1f6fc4");
    }
}

/* Food and markers first get what they need, up to a share; segments fill the rest. */
static void draw_pieces(Tray *tray, const Rules *rules) {
    const Settings *settings = &rules->settings;
    const int room = tray->columns * tray->rows;
    const int wanted_markers =
        settings->growth.revisit == REVISIT_NEVER
            ? rules->areas
            : settings->growth.revisit == REVISIT_AFTER_ANOTHER && rules->areas > 0;
    const int markers = min_int(wanted_markers, room / 4);
    const int pellets =
        min_int(settings->food.count + (settings_drop_pellets(settings) ? 2 : 0), room / 4);
    const int orbs = settings->food.runaway > 0;
    const int segments = min_int((room - pellets - orbs) / settings->setup.players - markers,
                                 settings->growth.max_length);
    for (Player player = ORANGE; player < rules_players(rules); player++) {
        draw_snake_pieces(tray, player, segments, markers);
    }
    for (int i = 0; i < pellets; i++) {
        svg_marker(tray->out, rules, MARKER_PELLET, next_piece(tray, "#fff"));
    }
    if (orbs > 0) {
        svg_marker(tray->out, rules, MARKER_ORB, next_piece(tray, "#fff"));
    }
}

/* Shrunk to fit its line, and cut where that would make it too small to read. */
static void draw_heading(FILE *out, double y, double width, double size, bool bold,
                         const char *text) {
    Slice rest = slice_of(text);
    const double per_character = bold ? 0.7 : 0.56;
    const Slice line = take_line(&rest, (int)(width / (2.2 * per_character)));
    print_svg_text(out, MARGIN, y, fmin(size, width / (per_character * (utf8_length(line) + 1))),
                   bold, line);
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

void print_sheet_svg(FILE *out, const Cursor *start, Paper paper) {
    const Rules *rules = game_rules(&start->game);
    const Point page = paper == PAPER_A4 ? (Point){210, 297} : (Point){215.9, 279.4};
    const double width = page.x - 2 * MARGIN;
    Buffer explained = {0};
    explain_rules(&explained, rules);
    buffer_add(&explained,
               "Pieces: Cut along the dashed lines, and point each segment at the one before it. "
               "Print the page again for more.\n");
    const Slice text = buffer_slice(&explained);
    double size = 3.2;
    while (lay_rules(NULL, text, 0, width, size) > TALLEST_RULES) {
        size *= 0.95;
    }
    const double room = page.y - MARGIN - lay_rules(NULL, text, 0, width, size) - BOARD_TOP - 4;
    const Point board = svg_board_size(&rules->board);
    const double scale = fmin(fmin((width - PIECES_WIDTH) / board.x, room / board.y), 0.34);

    fprintf(
        out,
        "<svg xmlns='http://www.w3.org/2000/svg' width='%gmm' height='%gmm' viewBox='0 0 %g %g' "
        "font-family=\"" FONT_FAMILY "\">\n<rect width='100%%' height='100%%' fill='#fff'/>\n",
        page.x, page.y, page.x, page.y);
    draw_heading(out, MARGIN + 6, width - COMPASS_WIDTH, 8, true, rules->settings.variant.name);
    draw_heading(out, MARGIN + 12, width - COMPASS_WIDTH, 3.4, false,
                 rules->settings.variant.about);
    draw_compass(out, &rules->board, (Point){page.x - MARGIN - COMPASS_WIDTH / 2.0, MARGIN + 6});
    fprintf(out, "<g transform='translate(%d,%d) scale(%.4f)'>\n", MARGIN, BOARD_TOP, scale);
    Scene scene;
    scene_init(&scene, start);
    svg_ground(out, &scene);
    draw_fixed_starts(out, rules);
    fprintf(out, "<g transform='translate(%.1f,0)'>\n", board.x);
    draw_pieces(&(Tray){out, (int)((width / scale - board.x) / PIECE_PITCH),
                        (int)(room / scale / PIECE_PITCH), 0},
                rules);
    fputs("</g></g>\n", out);
    lay_rules(out, text, BOARD_TOP + room + 4, width, size);
    fputs("</svg>\n", out);
    buffer_destroy(&explained);
}
