#include "draw/panel.h"

#include "base/utf8.h"
#include "draw/lattice.h"
#include "draw/paragraph.h"
#include "draw/space_label.h"
#include "os/memory.h"
#include "picture/key.h"

enum { SAMPLE_COLUMNS = 4, COMPASS_ROWS = 2, STATE_COLUMNS = 14, PRINTED_PANEL = 40 };

/* Ends the text with dots if it has to be cut. */
static void write_cut(Buffer *out, const char *text, int columns) {
    Slice rest = slice_of(text);
    if (text_width(rest) <= columns) {
        buffer_add(out, text);
    } else {
        const Slice kept = take_line(&rest, columns - 3);
        buffer_printf(out, "%.*s...", SLICE_ARGS(kept));
    }
}

static Box beside_sample(Box box) {
    return (Box){box.x + SAMPLE_COLUMNS, box.y, box.columns - SAMPLE_COLUMNS, box.rows};
}

static void draw_sample(Canvas *canvas, Box box, const TerminalStyle *style, const Tile *tile) {
    const SpaceLabel label = tile_label(style, GRID_DIAMOND, tile, true);
    label_draw(canvas, box.x + 1, box.y, &label);
}

/* A fact is left out whole if it does not fit. */
static void write_facts(Buffer *out, const PlayerStatus *player, int columns) {
    Phrase length;
    text_format(length, sizeof length, "%d long", player->length);
    buffer_printf(out, "%s%s", length, ink_switch(INK_FAINT));
    int width = (int)strlen(length);
    for (int i = 0; i < player->fact_count; i++) {
        width += text_width(slice_of(player->facts[i])) + (int)strlen(", ");
        if (width <= columns) {
            buffer_printf(out, ", %s", player->facts[i]);
        }
    }
}

static Box draw_player(Canvas *canvas, Box box, const TerminalStyle *style,
                       const PlayerStatus *player, Player colour) {
    Buffer line = {0};
    if (player->has_colour) {
        draw_sample(canvas, box, style, &(Tile){.home = NOBODY, .owner = colour, .head = true});
    }
    buffer_add(&line, ink_switch(player->has_colour ? ink_for(INK_ORANGE, colour) : INK_STRONG));
    write_cut(&line, player->name, max_int(beside_sample(box).columns - STATE_COLUMNS, 13));
    buffer_printf(&line, "%s %s", ink_switch(INK_PLAIN), player->state);
    canvas_put_line(canvas, beside_sample(box), whole_slice(&line));
    box = box_below(box, 1);
    if (player->length > 0) {
        buffer_clear(&line);
        write_facts(&line, player, beside_sample(box).columns);
        canvas_put_line(canvas, beside_sample(box), whole_slice(&line));
        box = box_below(box, 1);
    }
    buffer_destroy(&line);
    return box;
}

Box panel_draw_status(Canvas *canvas, Box box, const TerminalStyle *style, const Scene *scene,
                      const GameStatus *status) {
    const Rules *rules = game_rules(scene->game);
    Buffer title = {0};
    buffer_add(&title, ink_switch(INK_STRONG));
    write_cut(&title, rules->settings.variant.name, box.columns - (int)strlen(status->turn) - 2);
    if (status->turn[0]) {
        buffer_printf(&title, "%s, %s", ink_switch(INK_PLAIN), status->turn);
    }
    canvas_put_line(canvas, box, whole_slice(&title));
    buffer_destroy(&title);

    box = box_below(box, 2);
    for (Player colour = ORANGE; colour < rules_players(rules); colour++) {
        box = draw_player(canvas, box, style, &status->players[colour], colour);
    }
    for (int i = 0; i < status->remark_count; i++) {
        box = canvas_put_text(canvas, box, slice_of(status->remarks[i]), 0);
    }
    return box;
}

int panel_key_rows(const Scene *scene, int columns) {
    KeyEntry entries[MOST_KEY_ENTRIES];
    const int count = scene_key(entries, scene);
    int rows = COMPASS_ROWS;
    for (int i = 0; i < count; i++) {
        rows += folded_rows(slice_of(entries[i].meaning), columns - SAMPLE_COLUMNS);
    }
    return rows;
}

static void draw_compass(Canvas *canvas, Box box, const TerminalStyle *style, Grid grid) {
    static const char *const unicode[][COMPASS_ROWS] = {
        [GRID_DIAMOND] = {"nw ↖ ↗ ne", "sw ↙ ↘ se"}, [GRID_SQUARE] = {"n ↑  e →", "s ↓  w ←"}};
    static const char *const ascii[][COMPASS_ROWS] = {
        [GRID_DIAMOND] = {"nw \\ / ne", "sw / \\ se"}, [GRID_SQUARE] = {"n ^  e >", "s v  w <"}};
    for (int row = 0; row < COMPASS_ROWS; row++) {
        canvas_put(canvas, box.x, box.y + row, PEN_FAINT,
                   glyph_for(style, unicode[grid][row], ascii[grid][row]));
    }
}

Box panel_draw_key(Canvas *canvas, Box box, const TerminalStyle *style, const Scene *scene) {
    KeyEntry entries[MOST_KEY_ENTRIES];
    const int count = scene_key(entries, scene);
    for (int i = 0; i < count && box.rows > 0; i++) {
        draw_sample(canvas, box, style, &entries[i].sample);
        for (Slice rest = slice_of(entries[i].meaning); rest.length > 0 && box.rows > 0;) {
            char line[sizeof entries[i].meaning];
            text_copy(line, sizeof line, take_line(&rest, box.columns - SAMPLE_COLUMNS));
            canvas_put(canvas, box.x + SAMPLE_COLUMNS, box.y, PEN_FAINT, line);
            box = box_below(box, 1);
        }
    }
    if (box.rows >= COMPASS_ROWS) {
        draw_compass(canvas, box, style, scene->board->grid);
        box = box_below(box, COMPASS_ROWS);
    }
    return box;
}

/* A pipe has no size, so its boards all have the usual pitch. */
static Pitch pitch_to_print(const TerminalStyle *style, const Board *board, int spare_rows) {
    if (!style->is_window) {
        return USUAL_PITCH;
    }
    return lattice_pitch(board, style->columns - PANEL_GAP - NARROWEST_PANEL,
                         min_int(style->rows - spare_rows, lattice_rows(board, USUAL_PITCH)));
}

static void print_canvas(FILE *out, const TerminalStyle *style, const Canvas *canvas) {
    for (int y = 0; y < canvas->rows; y++) {
        canvas_print_row(out, style, canvas, y);
        fputc('\n', out);
    }
}

void print_board(FILE *out, const TerminalStyle *style, const Scene *scene,
                 const GameStatus *status, int spare_rows) {
    const Pitch pitch = pitch_to_print(style, scene->board, spare_rows);
    const int x = lattice_columns(scene->board, pitch) + PANEL_GAP;
    const int room = style->is_window ? style->columns - x : PRINTED_PANEL;
    Canvas *canvas = allocate(sizeof *canvas);

    /* Where it cannot stand beside the board, the panel goes first, to be the first to scroll. */
    const bool is_beside = room >= NARROWEST_PANEL;
    Box box = {0, 0, style->columns, CANVAS_ROWS};
    if (is_beside) {
        box = (Box){x, 0, room, lattice_rows(scene->board, pitch)};
    }
    box = panel_draw_status(canvas, box, style, scene, status);
    panel_draw_key(canvas, box_below(box, 1), style, scene);
    if (!is_beside) {
        print_canvas(out, style, canvas);
        memset(canvas, 0, sizeof *canvas);
    }
    lattice_draw(canvas, style, scene, pitch);
    print_canvas(out, style, canvas);
    free(canvas);
}

void print_plain_board(FILE *out, const TerminalStyle *style, const Cursor *cursor,
                       int spare_rows) {
    const Names names = record_names(cursor->record);
    Scene scene;
    GameStatus status;
    scene_init(&scene, cursor);
    game_status(&status, cursor, &names);
    print_board(out, style, &scene, &status, spare_rows);
}
