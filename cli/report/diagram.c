#include "report/diagram.h"

#include "picture/svg.h"
#include "record/telling.h"
#include "report/svg_text.h"
#include "words/status.h"

#include <math.h>

enum { NARROWEST = 440, TEXT_SIZE = 14, MARGIN = 24 };

static void write_caption(Buffer *out, const Cursor *cursor) {
    GameStatus status;
    game_status(&status, cursor);
    for (Player colour = ORANGE; colour < rules_players(cursor->record->rules); colour++) {
        const PlayerStatus *player = &status.players[colour];
        buffer_printf(out, "%s\t%s%s%s%s%s\n", player_name(colour), player->name,
                      player->name[0] ? ", " : "", player->facts[0], player->to_move ? ", " : "",
                      player->to_move ? player->state : "");
    }
    tell_latest(out, cursor, BY_TURNS);
}

void write_diagram(Buffer *out, const Cursor *cursor) {
    Scene scene;
    scene_init(&scene, cursor);
    scene_add_countdowns(&scene);
    const Point board = svg_size(scene.board);
    const int width = max_int(board.x, NARROWEST);
    Buffer text = {0};
    Buffer caption = {0};
    write_caption(&text, cursor);
    const double height = svg_paragraphs(
        &caption, (TextBox){MARGIN, board.y, width - 2 * MARGIN, TEXT_SIZE}, buffer_slice(&text));
    svg_begin(out, width, ceil(board.y + height + TEXT_SIZE), "",
              cursor->record->rules->settings.variant.name);
    buffer_printf(out, "<g class='drawing' transform='translate(%d,0)'>\n", (width - board.x) / 2);
    svg_scene(out, &scene);
    buffer_printf(out, "</g>\n%s</svg>\n", buffer_text(&caption));
    buffer_destroy(&text);
    buffer_destroy(&caption);
}
