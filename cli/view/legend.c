#include "view/legend.h"

#include "view/glyphs.h"

enum { MEANING_COLUMN = 6 };

typedef enum {
    SIGN_BODY,
    SIGN_LAST_MOVE,
    SIGN_STACK,
    SIGN_CROSSING,
    SIGN_GROWTH,
    SIGN_SPENT_ORANGE,
    SIGN_SPENT_BLUE,
    SIGN_SPENT,
    SIGN_PELLET,
    SIGN_ORB,
    SIGN_WALL,
    SIGN_CLOSING,
    SIGN_MARK,
    SIGN_RISKY_MARK,
    SIGN_THREAT,
    SIGN_COUNT,
} Sign;

static Sign sign_of_segment(const Tile *tile) {
    if (tile->passes > 1 || tile->stacked > 0) {
        return tile->passes > 1 ? SIGN_CROSSING : SIGN_STACK;
    }
    return tile->head ? SIGN_COUNT : tile->last_move ? SIGN_LAST_MOVE : SIGN_BODY;
}

static Sign sign_of(const Tile *tile, bool solo) {
    if (tile->on_ghost || tile->clickable) {
        return SIGN_COUNT;
    }
    if (tile->threatened) {
        return tile->mark[0] || tile->owner != NOBODY ? SIGN_COUNT : SIGN_THREAT;
    }
    if (tile->mark[0]) {
        return tile->risky ? SIGN_RISKY_MARK : SIGN_MARK;
    }
    if (tile->crash) {
        return SIGN_COUNT;
    }
    if (tile->owner != NOBODY) {
        return sign_of_segment(tile);
    }
    if (tile->closing && !tile->last_move) {
        return SIGN_CLOSING;
    }
    if (tile->growth > 0 && !tile->wall) {
        static const Sign by_spent[2][2] = {{SIGN_GROWTH, SIGN_SPENT_BLUE},
                                            {SIGN_SPENT_ORANGE, SIGN_SPENT}};
        return by_spent[tile->spent[ORANGE]][tile->spent[solo ? ORANGE : BLUE]];
    }
    if (tile->pellet || tile->orb) {
        return tile->pellet ? SIGN_PELLET : SIGN_ORB;
    }
    return tile->wall ? SIGN_WALL : SIGN_COUNT;
}

static const char *const meanings[SIGN_COUNT] = {
    [SIGN_BODY] = "body, towards head",
    [SIGN_LAST_MOVE] = "the last move",
    [SIGN_STACK] = "segments stacked",
    [SIGN_CROSSING] = "a crossing",
    [SIGN_GROWTH] = "growth space",
    [SIGN_SPENT_ORANGE] = "spent for Orange",
    [SIGN_SPENT_BLUE] = "spent for Blue",
    [SIGN_SPENT] = "spent",
    [SIGN_PELLET] = "pellet, +1",
    [SIGN_ORB] = "the orb",
    [SIGN_WALL] = "wall",
    [SIGN_CLOSING] = "about to close",
    [SIGN_MARK] = "a move ends here",
    [SIGN_RISKY_MARK] = "a losing move's end",
    [SIGN_THREAT] = "in the other's reach",
};

/* A picture shows the rest for itself. */
static void draw_for_picture(Canvas *canvas, int x, int y, const Scene *scene,
                             const Tile *const *examples) {
    static const struct {
        Sign sign;
        Paint back;
        const char *text;
    } samples[] = {
        {SIGN_MARK, PAINT_LIGHT_SPACE, "[1]"},      {SIGN_RISKY_MARK, PAINT_CRASH, "!2!"},
        {SIGN_THREAT, PAINT_LIGHT_THREAT, "   "},   {SIGN_STACK, PAINT_ORANGE_BODY, "×2 "},
        {SIGN_PELLET, PAINT_PELLET, "   "},         {SIGN_WALL, PAINT_WALL, "   "},
        {SIGN_CLOSING, PAINT_LIGHT_CLOSING, " × "}, {SIGN_SPENT_ORANGE, PAINT_GROWTH, "B+ "},
        {SIGN_SPENT_BLUE, PAINT_GROWTH, "O+ "},
    };
    for (int i = 0; i < COUNT_OF(samples); i++) {
        if (examples[samples[i].sign]) {
            canvas_paint(canvas, x + 1, y, INK_STRONG, paint_for_text_on(samples[i].back),
                         samples[i].back, samples[i].text);
            canvas_put(canvas, x + MEANING_COLUMN, y++, INK_FAINT, meanings[samples[i].sign]);
        }
    }
    if (scene_leaving(scene, ORANGE) + scene_leaving(scene, BLUE) > 0) {
        const Paint second =
            rules_solo(game_rules(scene->game)) ? PAINT_ORANGE_LEAVING : PAINT_BLUE_LEAVING;
        canvas_paint(canvas, x + 1, y, INK_PLAIN, second, PAINT_ORANGE_LEAVING, "▄▄▄");
        canvas_put(canvas, x + MEANING_COLUMN, y, INK_FAINT, "tail about to leave");
    }
}

/* Each entry copies a tile that is on the board. */
static void draw_for_text(Canvas *canvas, int x, int y, const TerminalStyle *style,
                          const Scene *scene, const Tile *const *examples, bool lattice) {
    /* Beside marks, the rest would only push what follows off the screen. */
    const bool marked = examples[SIGN_MARK] || examples[SIGN_RISKY_MARK];
    for (Sign sign = 0; sign < SIGN_COUNT; sign++) {
        const bool on_moving = sign == SIGN_MARK || sign == SIGN_RISKY_MARK ||
                               sign == SIGN_THREAT || sign == SIGN_CLOSING;
        const bool on_spending = sign == SIGN_SPENT_ORANGE || sign == SIGN_SPENT_BLUE;
        const Tile *tile =
            !marked || on_moving || (style->live && on_spending) ? examples[sign] : NULL;
        if (tile && lattice && (sign == SIGN_BODY || sign == SIGN_LAST_MOVE)) {
            canvas_put(canvas, x + 2, y, ink_for(INK_ORANGE_BODY, tile->owner),
                       link_glyph(style, scene->board->grid, tile->onward, tile->last_move));
        } else if (tile) {
            glyph_draw(canvas, x + 1, y, tile_glyph(style, scene, tile, lattice));
        }
        if (tile) {
            canvas_put(canvas, x + MEANING_COLUMN, y++, INK_FAINT, meanings[sign]);
        }
    }
}

void legend_draw(Canvas *canvas, int x, int y, const TerminalStyle *style, const Scene *scene,
                 BoardKind kind) {
    const Tile *examples[SIGN_COUNT + 1] = {0};
    for (Space space = scene->board->spaces; space-- > 0;) {
        Tile tile = scene->tiles[space];
        tile.on_ghost &= kind != BOARD_PICTURE; /* so that the key stays still as the ghost moves */
        tile.threatened &= kind != BOARD_PICTURE || !tile.mark[0];
        examples[sign_of(&tile, rules_solo(game_rules(scene->game)))] = &scene->tiles[space];
    }
    if (kind == BOARD_PICTURE) {
        draw_for_picture(canvas, x, y, scene, examples);
    } else {
        draw_for_text(canvas, x, y, style, scene, examples, kind == BOARD_LATTICE);
    }
}
