#include "report/diagram.h"

#include "os/memory.h"
#include "picture/drawing.h"
#include "picture/scene.h"
#include "picture/svg.h"
#include "record/telling.h"
#include "report/svg_text.h"
#include "words/status.h"

#include <math.h>

enum { NARROWEST = 440, TEXT_SIZE = 14, MARGIN = 24 };

static void write_caption(Buffer *out, const Cursor *cursor) {
    const Names names = record_names(cursor->record);
    GameStatus status;
    game_status(&status, cursor, &names);
    for (Player colour = ORANGE; colour < rules_players(cursor->record->rules); colour++) {
        const PlayerStatus *player = &status.players[colour];
        const char *name = record_player_name(cursor->record, colour);
        buffer_printf(out, "%s\t", player_name(colour));
        if (name[0]) {
            buffer_printf(out, "%s, ", name);
        }
        buffer_printf(out, "%d long", cursor->game.position.snakes[colour].length);
        if (player->state[0]) {
            buffer_printf(out, ", %s", player->state);
        }
        buffer_add(out, "\n");
    }
    tell_latest(out, cursor, &names);
}

void write_diagram(Buffer *out, const Cursor *cursor) {
    Scene scene;
    scene_init(&scene, cursor);
    scene_add_countdowns(&scene, NEAR_COUNTDOWN);
    const Point board = svg_size(scene.board);
    const int width = max_int(board.x, NARROWEST);
    Buffer text = {0};
    Buffer caption = {0};
    write_caption(&text, cursor);
    const double height = svg_paragraphs(
        &caption, (TextBox){MARGIN, board.y, width - 2 * MARGIN, TEXT_SIZE}, whole_slice(&text));
    svg_begin(out, width, ceil(board.y + height + TEXT_SIZE), "",
              cursor->record->rules->settings.variant.name);
    buffer_printf(out, "<g class='drawing' transform='translate(%d,0)'>\n", (width - board.x) / 2);
    draw_scene(out, &scene);
    buffer_printf(out, "</g>\n%s</svg>\n", whole_text(&caption));
    buffer_destroy(&text);
    buffer_destroy(&caption);
}
