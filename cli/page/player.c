#include "page/player.h"

#include "coach/analysis_lines.h"
#include "log/write.h"
#include "page/move_list.h"
#include "page/page.h"
#include "view/marker_svg.h"
#include "view/markup.h"
#include "view/position_svg.h"
#include "view/snake_svg.h"
#include "words/narrate.h"

#include <string.h>

enum { GRAPH_WIDTH = 600, GRAPH_HEIGHT = 90 };

/* The script copies these, so that both draw alike. */
static void print_shapes(FILE *out, const Rules *rules) {
    fputs("<defs>\n", out);
    for (Marker marker = 0; marker < MARKER_COUNT; marker++) {
        fputs("<g class='marker'>", out);
        svg_marker(out, rules, marker, (Point){0, 0});
        fputs("</g>\n", out);
    }
    for (Player player = ORANGE; player < NOBODY; player++) {
        fprintf(out, "<g class='head' data-fill='%s' data-outline='%s'>", player_fill(player),
                player_outline(player));
        svg_head(out, player, (Point){0, 0}, (Point){1, 0});
        fputs("</g><g class='spot'>", out);
        svg_spot(out, player, (Point){0, 0});
        fputs("</g>\n", out);
    }
    fputs("</defs>\n", out);
}

static void print_last_position(FILE *out, const Cursor *cursor) {
    const Record *record = cursor->record;
    const Point size = svg_board_size(&record->rules->board);
    Scene scene;
    scene_init(&scene, cursor);
    fprintf(out, "<svg class='board' role='img' aria-label='The board' viewBox='0 0 %.0f %.0f'>\n",
            size.x, size.y);
    print_shapes(out, record->rules);
    svg_ground(out, &scene);
    svg_coordinates(out, scene.board);
    fputs("<g class='pieces'>\n", out);
    svg_pieces(out, &scene);
    fputs("</g></svg>\n<p class='players'>", out);
    for (Player player = ORANGE; player < rules_players(record->rules); player++) {
        const char *name = record_player_name(record, player);
        fprintf(out, "<span class='%s'>%s%s", player_word(player), player_name(player),
                name[0] ? ": " : "");
        print_escaped(out, slice_of(name));
        fprintf(out, ", length <b>%d</b></span> ", cursor->game.position.snakes[player].length);
    }
    fputs("</p>\n", out);
}

static void print_controls(FILE *out, const Cursor *cursor) {
    fputs("<div class='controls' hidden>\n"
          "<button data-step='start' aria-label='To the start'>|&#8249;</button>\n"
          "<button data-step='back' aria-label='Back'>&#8249;</button>\n"
          "<button data-step='run'>Play</button>\n"
          "<button data-step='next' aria-label='Next'>&#8250;</button>\n"
          "<button data-step='end' aria-label='To the end'>&#8250;|</button>\n"
          "<input type='range' min='0' aria-label='Move'>\n</div>\n",
          out);
    Buffer result = {0};
    narrate_result(&result, &cursor->game, cursor_winner_name(cursor));
    page_element(out, "div", " class='caption' aria-live='polite'", buffer_text(&result));
    buffer_destroy(&result);
}

static void print_graph(FILE *out, const Analysis *analysis, bool solo) {
    const double middle = GRAPH_HEIGHT / 2.0;
    const double across = (double)GRAPH_WIDTH / analysis->plies;
    fprintf(out,
            "<figure><svg class='graph' role='img' aria-label='Who stood better' viewBox='0 0 %d "
            "%d'>\n",
            GRAPH_WIDTH, GRAPH_HEIGHT);
    for (Player player = ORANGE; player < NOBODY; player++) {
        fprintf(out, "<polygon fill='%s' points='0,%.0f", player_fill(player), middle);
        for (int ply = 0; ply <= analysis->plies; ply++) {
            const double standing = analysis->verdicts[ply].standing;
            fprintf(out, " %.1f,%.0f", ply * across,
                    middle * (1 - ((standing > 0) == (player == ORANGE) ? standing : 0)));
        }
        fprintf(out, " %d,%.0f'/>\n", GRAPH_WIDTH, middle);
    }
    for (int ply = 1; ply <= analysis->plies; ply++) {
        if (analysis->verdicts[ply].mark != MARK_NONE) {
            fprintf(out, "<circle cx='%.1f' cy='%.0f' r='5'/>", ply * across, middle);
        }
    }
    fprintf(out, "<line y2='%d'/></svg><figcaption>%s Dots mark mistakes.</figcaption></figure>\n",
            GRAPH_HEIGHT,
            solo ? "The snake&#8217;s length, until it is lost."
                 : "Who stood better: Orange above, Blue below.");
}

static void print_download(FILE *out, const Buffer *log) {
    fputs("<p><a download='game.slither' href='data:text/plain;charset=utf-8,", out);
    for (const char *at = buffer_text(log); *at; at++) {
        const bool plain =
            (lower(*at) >= 'a' && lower(*at) <= 'z') || is_digit(*at) || strchr(".,=_-", *at);
        fprintf(out, plain ? "%c" : "%%%02X", (unsigned char)*at);
    }
    fputs("'>Download the log</a>, to open with <code>slither replay</code>.</p>\n", out);
}

bool page_player(FILE *out, Cursor *cursor, const Analysis *analysis) {
    Buffer log = {0};
    log_write(&log, cursor->record);
    bool ok = !log.failed && cursor_goto(cursor, cursor->record->end) &&
              (!analysis->verdicts || analysis_add_lines(analysis, cursor));
    fputs("<section class='player' tabindex='0'><div>\n", out);
    print_last_position(out, cursor);
    print_controls(out, cursor);
    fputs("</div><div>\n", out);
    if (analysis->plies > 0) {
        print_graph(out, analysis, rules_solo(cursor->record->rules));
    }
    ok = ok && page_move_list(out, cursor, analysis);
    print_download(out, &log);
    fputs("</div></section>\n", out);
    buffer_destroy(&log);
    return ok;
}
