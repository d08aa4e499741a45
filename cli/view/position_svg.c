#include "view/position_svg.h"

#include "notation/telling.h"
#include "view/marker_svg.h"
#include "view/markup.h"
#include "view/snake_svg.h"
#include "words/narrate.h"

#include <math.h>

enum { NARROWEST = 440, LINE = 22, TEXT_SIZE = 14, LEFT = 24, PLAYER_LINE = 34 };

static void write_caption(Buffer *caption, const Cursor *cursor) {
    const Game *game = &cursor->game;
    tell_move(caption, game_rules(game), cursor->node, BY_TURNS);
    for (const Note *note = cursor->node->notes; note; note = note->next) {
        if (note->kind != NOTE_EXPECTATION) {
            buffer_printf(caption, "%s\n", note->text);
        }
    }
    buffer_add(caption, "\n");
    if (game_over(game)) {
        narrate_result(caption, game, cursor_winner_name(cursor));
    } else {
        buffer_printf(caption, "%s to %s.", player_name(game->position.turn),
                      position_placing(&game->position) ? "place" : "move");
    }
}

/* Counts the lines, and draws them too if there is somewhere to. */
static int lay_caption(FILE *out, Slice caption, double top, double ems) {
    int lines = 0;
    for (Slice paragraph; (paragraph = slice_word(&caption, "\n")).length > 0;) {
        while (paragraph.length > 0) {
            const Slice line = svg_take_line(&paragraph, ems);
            if (out) {
                print_svg_text(out, LEFT, top + LINE * lines, TEXT_SIZE, caption.length == 0, line);
            }
            lines++;
        }
    }
    return lines;
}

static void draw_player(FILE *out, const Cursor *cursor, Player player, double y) {
    const char *name = record_player_name(cursor->record, player);
    Buffer text = {0};
    buffer_printf(&text, "%s%s%s, length %d", player_name(player), name[0] ? ": " : "", name,
                  cursor->game.position.snakes[player].length);
    fprintf(out, "<g transform='translate(%d,%.1f) scale(0.7)'>", LEFT + 12, y - 5);
    svg_head(out, player, (Point){0, 0}, (Point){1, 0});
    fputs("</g>", out);
    print_svg_text(out, LEFT + 42, y, TEXT_SIZE + 1, false, buffer_slice(&text));
    buffer_destroy(&text);
}

void svg_pieces(FILE *out, const Scene *scene) {
    const Position *position = &scene->game->position;
    for (Space space = 0; space < scene->board->spaces; space++) {
        for (Marker marker = 0; marker < MARKER_COUNT; marker++) {
            if (markers_on(&scene->tiles[space]) >> marker & 1) {
                svg_marker(out, position->rules, marker, svg_centre(scene->board, space));
            }
        }
    }
    svg_snake(out, position, opponent(scene->on_top));
    svg_snake(out, position, scene->on_top);
}

void print_position_svg(FILE *out, const Cursor *cursor) {
    const Rules *rules = game_rules(&cursor->game);
    const Point board = svg_board_size(&rules->board);
    const double width = fmax(board.x, NARROWEST);
    const double ems = (width - 2 * LEFT) / (TEXT_SIZE * BOLD_WIDENING);
    const double players_top = board.y + 22;
    const double caption_top = players_top + PLAYER_LINE * rules->settings.setup.players;
    Buffer caption = {0};
    write_caption(&caption, cursor);
    const Slice text = buffer_slice(&caption);
    const double height = caption_top + LINE * lay_caption(NULL, text, 0, ems);

    fprintf(out,
            "<svg xmlns='http://www.w3.org/2000/svg' width='%.0f' height='%.0f' "
            "viewBox='0 0 %.0f %.0f' font-family=\"" FONT_FAMILY "\">\n<title>",
            width, height, width, height);
    print_escaped(out, slice_of(rules->settings.variant.name));
    fprintf(out,
            "</title>\n<rect width='100%%' height='100%%' rx='10' fill='#fffdf8'/>\n"
            "<g transform='translate(%.1f,0)'>\n",
            (width - board.x) / 2);
    Scene scene;
    scene_init(&scene, cursor);
    svg_ground(out, &scene);
    svg_coordinates(out, scene.board);
    svg_pieces(out, &scene);
    fputs("</g>\n", out);
    for (Player player = ORANGE; player < rules_players(rules); player++) {
        draw_player(out, cursor, player, players_top + PLAYER_LINE * player);
    }
    lay_caption(out, text, caption_top, ems);
    fputs("</svg>\n", out);
    buffer_destroy(&caption);
}
