#include "view/picture.h"

#include "text/narrate.h"
#include "view/markup.h"
#include "view/paragraph.h"
#include "view/snake_svg.h"
#include "view/story.h"

#include <math.h>

enum { NARROWEST = 440, LINE = 22, TEXT_SIZE = 14, LEFT = 24, PLAYER_LINE = 34 };

static void write_caption(Buffer *caption, Record *record) {
    Game *game = &record->game;
    Walk walk;
    if (game_last_move(game, &walk)) {
        write_move_line(caption, game, &walk);
    }
    for (int i = record_first_note(record, game->ply); i < record_first_note(record, game->ply + 1);
         i++) {
        if (record->notes[i].kind != NOTE_EXPECTATION) {
            buffer_printf(caption, "\n%s", record->notes[i].text);
        }
    }
    buffer_add(caption, "\n");
    if (game_over(game)) {
        narrate_result(caption, game, record_winner_name(record));
    } else {
        buffer_printf(caption, "%s to %s.", player_name(game->position.turn),
                      position_placing(&game->position) ? "place" : "move");
    }
}

/* Counts the lines, and draws them too if there is somewhere to. */
static int lay_caption(FILE *out, Slice caption, double top, int width) {
    int lines = 0;
    for (Slice paragraph; (paragraph = slice_word(&caption, "\n")).length > 0;) {
        while (paragraph.length > 0) {
            const Slice line = take_line(&paragraph, width);
            if (out) {
                print_svg_text(out, LEFT, top + LINE * lines, TEXT_SIZE, caption.length == 0, line);
            }
            lines++;
        }
    }
    return lines;
}

static void draw_player(FILE *out, const Record *record, Player player, double y) {
    const char *name = record_player_name(record, player);
    Buffer text = {0};
    buffer_printf(&text, "%s%s%s, length %d", player_name(player), name[0] ? ": " : "", name,
                  record->game.position.snakes[player].length);
    fprintf(out, "<g transform='translate(%d,%.1f) scale(0.7)'>", LEFT + 12, y - 5);
    svg_head(out, player, (Point){0, 0}, (Point){1, 0});
    fputs("</g>", out);
    print_svg_text(out, LEFT + 42, y, TEXT_SIZE + 1, false, slice_of(buffer_text(&text)));
    buffer_destroy(&text);
}

void print_position_svg(FILE *out, Record *record) {
    const Rules *rules = game_rules(&record->game);
    const Point board = svg_board_size(&rules->board);
    const double width = fmax(board.x, NARROWEST);
    const int characters = (int)((width - 2 * LEFT) / (TEXT_SIZE * 0.62));
    const double players_top = board.y + 22;
    const double caption_top = players_top + PLAYER_LINE * rules->settings.setup.players;
    Buffer caption = {0};
    write_caption(&caption, record);
    const Slice text = slice_of(buffer_text(&caption));
    const double height = caption_top + LINE * lay_caption(NULL, text, 0, characters);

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
    scene_init(&scene, record);
    svg_board(out, &scene);
    fputs("</g>\n", out);
    for (Player player = ORANGE; player < rules_players(rules); player++) {
        draw_player(out, record, player, players_top + PLAYER_LINE * player);
    }
    lay_caption(out, text, caption_top, characters);
    fputs("</svg>\n", out);
    buffer_destroy(&caption);
}
