#include "view/panel.h"

#include "base/encoding.h"
#include "play/movement.h"
#include "view/glyphs.h"
#include "view/paragraph.h"

enum { KEY_COLUMN = 11 };

/* Cut to the panel. Returns the column after it. */
PRINTF_LIKE(5) static int put_text(Canvas *canvas, int x, int y, Ink ink, const char *format, ...) {
    char text[4 * PANEL_COLUMNS + 1];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    Slice rest = slice_of(text);
    int end = x;
    for (; end < PANEL_COLUMNS && rest.length > 0; end++) {
        utf8_take(&rest);
    }
    text[rest.at - text] = '\0';
    canvas_put(canvas, x, y, ink, text);
    return end;
}

static int draw_title(Canvas *canvas, const Scene *scene) {
    const Settings *settings = &game_rules(scene->game)->settings;
    Slice rest = slice_of(settings->variant.name);
    const Slice name = take_line(&rest, 20);
    const int x = put_text(canvas, 0, 0, INK_STRONG, "%.*s", SLICE_ARGS(name));
    const int turn =
        (game_moves_made(scene->game) - game_over(scene->game)) / settings->setup.players + 1;
    if (position_placing(&scene->game->position) || turn == 0) {
        return 2;
    }
    const int end = put_text(canvas, x, 0, INK_PLAIN, ", turn %d", turn);
    if (settings->end.turn_limit > 0) {
        put_text(canvas, end, 0, INK_PLAIN, " of %d", settings->end.turn_limit);
    }
    return 2;
}

static void draw_condition(Canvas *canvas, int y, const Settings *settings, const Snake *snake) {
    if (snake->length == 0) {
        put_text(canvas, 6, y, INK_FAINT, "not on the board");
        return;
    }
    int x = put_text(canvas, 6, y, INK_PLAIN, "length %d", snake->length);
    const Refusal dash = dash_refusal(settings, snake);
    if (dash == REFUSAL_NONE) {
        x = put_text(canvas, x, y, INK_PLAIN, ", may dash");
    } else if (dash == REFUSAL_TOO_SHORT) {
        x = put_text(canvas, x, y, INK_PLAIN, ", dash at %d", settings->dash.min_length);
    }
    if (settings->end.hunger > 0) {
        put_text(canvas, x, y, INK_PLAIN, ", -1 in %d", settings->end.hunger - snake->hunger);
    }
}

static int put_glyph(Canvas *canvas, int x, int y, Glyph glyph) {
    const int end =
        put_text(canvas, x, y, glyph.ink, "%s%s", glyph.left[0] ? glyph.left : " ", glyph.middle);
    return put_text(canvas, end, y, glyph.right_ink, "%s", glyph.right);
}

static int draw_player(Canvas *canvas, int y, const TerminalStyle *style, const Scene *scene,
                       Player player) {
    const Game *game = scene->game;
    const bool to_move = !game_over(game) && game->position.turn == player;
    if (to_move) {
        put_text(canvas, 0, y, INK_STRONG, style->unicode ? "▸" : ">");
    }
    put_glyph(canvas, 2, y,
              tile_glyph(style, scene, &(Tile){.owner = player, .head = true}, false));
    int x = put_text(canvas, 6, y, ink_for(INK_ORANGE, player), "%s", player_name(player));
    const char *name = record_player_name(scene->cursor->record, player);
    if (name[0]) {
        x = put_text(canvas, x, y, INK_PLAIN, " (%.*s)", SLICE_ARGS(slice_cut(slice_of(name), 14)));
    }
    if (to_move) {
        put_text(canvas, x, y, INK_STRONG,
                 position_placing(&game->position) ? " to place" : " to move");
    } else if (game->result.winner == player) {
        put_text(canvas, x, y, INK_STRONG, " wins");
    }
    draw_condition(canvas, y + 1, &game_rules(game)->settings, &game->position.snakes[player]);
    return y + 2;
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
    SIGN_MARK,
    SIGN_RISKY_MARK,
    SIGN_COUNT,
} Sign;

static Sign sign_of(const Tile *tile, bool solo) {
    if (tile->mark[0]) {
        return tile->risky ? SIGN_RISKY_MARK : SIGN_MARK;
    }
    if (tile->crash) {
        return SIGN_COUNT;
    }
    if (tile->owner != NOBODY) {
        if (tile->passes > 1 || tile->stacked > 0) {
            return tile->passes > 1 ? SIGN_CROSSING : SIGN_STACK;
        }
        return tile->head ? SIGN_COUNT : tile->last_move ? SIGN_LAST_MOVE : SIGN_BODY;
    }
    if (tile->growth > 0) {
        static const Sign by_spent[2][2] = {{SIGN_GROWTH, SIGN_SPENT_BLUE},
                                            {SIGN_SPENT_ORANGE, SIGN_SPENT}};
        return by_spent[tile->spent[ORANGE]][tile->spent[solo ? ORANGE : BLUE]];
    }
    if (tile->pellet || tile->orb) {
        return tile->pellet ? SIGN_PELLET : SIGN_ORB;
    }
    return tile->wall ? SIGN_WALL : SIGN_COUNT;
}

/* Each entry copies a tile that is on the board, so the key never explains what is not there. */
static void draw_key(Canvas *canvas, int x, int y, const TerminalStyle *style, const Scene *scene,
                     bool lattice) {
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
        [SIGN_MARK] = "a move ends here",
        [SIGN_RISKY_MARK] = "a losing one does",
    };
    const Tile *examples[SIGN_COUNT + 1] = {0};
    for (Space space = scene->board->spaces; space-- > 0;) {
        examples[sign_of(&scene->tiles[space], rules_solo(game_rules(scene->game)))] =
            &scene->tiles[space];
    }
    /* Beside marks, the rest would only push the list of moves off the screen. */
    const bool marked = examples[SIGN_MARK] || examples[SIGN_RISKY_MARK];
    for (Sign sign = 0; sign < SIGN_COUNT; sign++) {
        const Tile *tile =
            !marked || sign == SIGN_MARK || sign == SIGN_RISKY_MARK ? examples[sign] : NULL;
        if (tile && lattice && (sign == SIGN_BODY || sign == SIGN_LAST_MOVE)) {
            canvas_put(canvas, x + 2, y, ink_for(INK_ORANGE_BODY, tile->owner),
                       link_glyph(style, scene->board->grid, tile->onward, tile->last_move));
        } else if (tile) {
            put_glyph(canvas, x + 1, y, tile_glyph(style, scene, tile, lattice));
        }
        if (tile) {
            put_text(canvas, x + 6, y++, INK_FAINT, "%s", meanings[sign]);
        }
    }
}

void panel_draw(Canvas *canvas, const TerminalStyle *style, const Scene *scene, bool lattice,
                bool narrow) {
    int y = draw_title(canvas, scene);
    for (Player player = ORANGE; player < rules_players(game_rules(scene->game)); player++) {
        y = draw_player(canvas, y, style, scene, player);
    }
    draw_compass(canvas, y + 1, style, scene->board->grid);
    draw_key(canvas, narrow ? 1 : KEY_COLUMN, narrow ? canvas->rows + 1 : y + 1, style, scene,
             lattice);
}
