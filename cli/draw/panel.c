#include "draw/panel.h"

#include "base/utf8.h"
#include "draw/board_picture.h"
#include "draw/glyphs.h"
#include "draw/paragraph.h"
#include "picture/key.h"

#include <string.h>

enum {
    PLAYER_COLUMN = 6,
    MEANING_COLUMN = 6,
    KEY_COLUMN = 11,
    NAME_COLUMNS = 14,
    TITLE_COLUMNS = 20
};

/* With "..." where it is cut. */
static void write_cut(Buffer *out, const char *text, int columns) {
    Slice rest = slice_of(text);
    const bool fits = text_width(rest) <= columns;
    const Slice kept = take_line(&rest, fits ? columns : columns - 3);
    buffer_printf(out, "%.*s%s", SLICE_ARGS(kept), fits ? "" : "...");
}

static void write_player(Buffer *out, const PlayerStatus *status, Player player, int columns) {
    buffer_printf(out, "%s%s%s", IN_INK(ink_for(INK_ORANGE, player), player_name(player)));
    if (status->name[0]) {
        buffer_add(out, " (");
        write_cut(out, status->name, NAME_COLUMNS);
        buffer_add(out, ")");
    }
    buffer_printf(out, "%s%s%s%s\n", status->state[0] ? " " : "",
                  IN_INK(INK_STRONG, status->state));
    for (int i = 0, width = 0; i < status->fact_count; i++) {
        const char *gap = i > 0 ? ", " : "";
        width += text_width(slice_of(status->facts[i])) + (int)strlen(gap);
        buffer_printf(out, "%s%s", width <= columns ? gap : "",
                      width <= columns ? status->facts[i] : "");
    }
}

/* In three cells. */
static void draw_sample(Canvas *canvas, Point at, const TerminalStyle *style, Grid grid,
                        const Tile *tile, BoardKind kind) {
    const bool is_link = kind == BOARD_LATTICE && tile->owner != NOBODY && !tile->head &&
                         tile->passes + tile->stacked + tile->countdown + tile->bitable == 0;
    if (kind == BOARD_PICTURE) {
        picture_draw_sample(canvas, at, tile);
    } else if (is_link) {
        canvas_put(canvas, at.x + 1, at.y, INK_ORANGE_BODY,
                   link_glyph(style, grid, tile->onward, tile->passed != NOBODY));
    } else {
        glyph_draw(canvas, at.x, at.y, tile_glyph(style, grid, tile, kind == BOARD_LATTICE));
    }
}

static void draw_key(Canvas *canvas, Point at, const TerminalStyle *style, const Scene *scene,
                     BoardKind kind) {
    KeyEntry entries[MOST_KEY_ENTRIES];
    const int count = scene_key(entries, scene);
    /* Beside marks, the rest would only push what follows off a screen that scrolls. */
    const bool brief = !style->live && count > 0 && entries[0].sample.mark > 0;
    for (const KeyEntry *entry = entries; entry < entries + count; entry++) {
        if ((entry->urgent || !brief) && !(entry->for_text && kind == BOARD_PICTURE)) {
            draw_sample(canvas, (Point){at.x + 1, at.y}, style, scene->board->grid, &entry->sample,
                        kind);
            canvas_put(canvas, at.x + MEANING_COLUMN, at.y++, INK_FAINT, entry->meaning);
        }
    }
}

static void draw_player(Canvas *canvas, Box box, const TerminalStyle *style, const Scene *scene,
                        const PlayerStatus *status, Player player, BoardKind kind) {
    canvas_put(canvas, 0, box.y, INK_STRONG, !status->to_move ? "" : style->unicode ? "▸" : ">");
    draw_sample(canvas, (Point){2, box.y}, style, scene->board->grid,
                &(Tile){.home = NOBODY, .owner = player, .head = true, .passed = NOBODY}, kind);
    Buffer text = {0};
    write_player(&text, status, player, box.columns);
    Slice rest = buffer_slice(&text);
    for (int y = box.y; y < box.y + box.rows; y++) {
        canvas_put_cut(canvas, box.x, y, box.x + box.columns, INK_PLAIN, slice_word(&rest, "\n"));
    }
    buffer_destroy(&text);
}

static void draw_compass(Canvas *canvas, int y, const TerminalStyle *style, Grid grid) {
    static const char *const roses[2][2][5] = {
        [false][GRID_DIAMOND] = {"nw   ne", "  \\ /", "  / \\", "sw   se"},
        [false][GRID_SQUARE] = {"   n", " w + e", "   s"},
        [true][GRID_DIAMOND] = {"nw   ne", "  ↖ ↗", "  ↙ ↘", "sw   se"},
        [true][GRID_SQUARE] = {"   n", "w ←┼→ e", "   s"},
    };
    for (const char *const *line = roses[style->unicode][grid]; *line; line++) {
        canvas_put(canvas, 2, y++, INK_PLAIN, *line);
    }
}

void panel_draw(Canvas *canvas, const TerminalStyle *style, const Scene *scene,
                const GameStatus *status, BoardKind kind, int columns) {
    const Rules *rules = game_rules(scene->game);
    const bool narrow = columns < PANEL_COLUMNS;
    Buffer title = {0};
    buffer_add(&title, ink_switch(INK_STRONG));
    write_cut(&title, rules->settings.variant.name, TITLE_COLUMNS);
    buffer_printf(&title, "%s%s%s", ink_switch(INK_PLAIN), status->turn[0] ? ", " : "",
                  status->turn);
    canvas_put_cut(canvas, 0, 0, columns, INK_PLAIN, buffer_slice(&title));
    buffer_destroy(&title);
    int y = 2;
    for (Player player = ORANGE; player < rules_players(rules); player++, y += 2) {
        draw_player(canvas, (Box){PLAYER_COLUMN, y, columns - PLAYER_COLUMN, 2}, style, scene,
                    &status->players[player], player, kind);
    }
    for (int i = 0; i < status->remark_count; i++) {
        y += canvas_text(canvas, (Box){2, y, columns - 2, CANVAS_ROWS},
                         slice_of(status->remarks[i]), 0);
    }
    draw_compass(canvas, y + 1, style, scene->board->grid);
    draw_key(canvas, narrow ? (Point){1, canvas->rows + 1} : (Point){KEY_COLUMN, y + 1}, style,
             scene, kind);
}
