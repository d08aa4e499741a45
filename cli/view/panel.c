#include "view/panel.h"

#include "base/utf8.h"
#include "play/movement.h"
#include "play/rings.h"
#include "view/glyphs.h"
#include "view/paragraph.h"
#include "words/explain.h"

enum { KEY_COLUMN = 11, NAME_COLUMNS = 14 };

typedef struct {
    Canvas *canvas;
    const TerminalStyle *style;
    const Scene *scene;
    int columns;
} Panel;

/* Cut to the panel. Returns the column after it. */
PRINTF_LIKE(5) static int put_text(Panel *panel, int x, int y, Ink ink, const char *format, ...) {
    char text[4 * CANVAS_COLUMNS + 1];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, sizeof text, format, arguments);
    va_end(arguments);
    return canvas_put_cut(panel->canvas, x, y, panel->columns, ink, text);
}

/* On a screen it counts as the list of moves does. A pipe gets turns, each a move by both. */
static int draw_title(Panel *panel) {
    const Game *game = panel->scene->game;
    const Settings *settings = &game_rules(game)->settings;
    const bool live = panel->style->live;
    Slice rest = slice_of(settings->variant.name);
    const Slice name = take_line(&rest, 20);
    const int x = put_text(panel, 0, 0, INK_STRONG, "%.*s", SLICE_ARGS(name));
    const int turn = (game_moves_made(game) - game_over(game)) / settings->setup.players + 1;
    if (position_placing(&game->position) || (live ? game_ply(game) : turn) == 0) {
        return 2;
    }
    const int end = live ? put_text(panel, x, 0, INK_PLAIN, ", after move %d", game_ply(game))
                         : put_text(panel, x, 0, INK_PLAIN, ", turn %d", turn);
    if (settings->end.turn_limit > 0) {
        put_text(panel, end, 0, INK_PLAIN, " of %d",
                 live ? game_rules(game)->last_ply : settings->end.turn_limit);
    }
    return 2;
}

/* It may lie under a snake, where the board cannot say so. */
static void draw_spent(Panel *panel, int x, int y, const Snake *snake) {
    Buffer text = {0};
    const Rules *rules = game_rules(panel->scene->game);
    if (snake->spent != 0 && (snake->spent & (snake->spent - 1)) == 0) {
        buffer_add(&text, ", spent ");
        explain_area(&text, rules, __builtin_ctzll(snake->spent));
    }
    if (x + text.length <= panel->columns) {
        put_text(panel, x, y, INK_FAINT, "%s", buffer_text(&text));
    }
    buffer_destroy(&text);
}

static void draw_condition(Panel *panel, int y, Player player) {
    const Position *position = &panel->scene->game->position;
    const Settings *settings = &position->rules->settings;
    const Snake *snake = &position->snakes[player];
    if (snake->length == 0) {
        put_text(panel, 6, y, INK_FAINT, "not on the board");
        return;
    }
    int x = put_text(panel, 6, y, INK_PLAIN, "length %d", snake->length);
    const Refusal dash = dash_refusal(position, player);
    if (dash == REFUSAL_NONE) {
        x = put_text(panel, x, y, INK_PLAIN, ", may dash");
    } else if (dash == REFUSAL_TOO_SHORT) {
        x = put_text(panel, x, y, INK_PLAIN, ", dash at %d", settings->dash.min_length);
    } else if (dash == REFUSAL_RESTING) {
        x = put_text(panel, x, y, INK_PLAIN, ", rests %d", snake->rest);
    }
    if (settings->end.hunger > 0) {
        x = put_text(panel, x, y, INK_PLAIN, ", -1 in %d", settings->end.hunger - snake->hunger);
    }
    if (panel->style->live) {
        draw_spent(panel, x, y, snake);
    }
}

static int draw_player(Panel *panel, int y, Player player, BoardKind kind) {
    const Scene *scene = panel->scene;
    const Game *game = scene->game;
    const bool choosing = game_at_colour_choice(game) && scene->cursor->record->chosen == NOBODY &&
                          scene->cursor->node == scene->cursor->record->end;
    const bool to_move =
        !game_over(game) && game->position.turn == player && !(choosing && panel->style->live);
    if (to_move) {
        put_text(panel, 0, y, INK_STRONG, panel->style->unicode ? "▸" : ">");
    }
    if (kind == BOARD_PICTURE) {
        canvas_paint(panel->canvas, 2, y, INK_STRONG, PAINT_BLACK, snake_paints(player).head,
                     player == ORANGE ? " O " : " B ");
    } else {
        glyph_draw(panel->canvas, 2, y,
                   tile_glyph(panel->style, scene, &(Tile){.owner = player, .head = true}, false));
    }
    int x = put_text(panel, 6, y, ink_for(INK_ORANGE, player), "%s", player_name(player));
    Slice rest = slice_of(record_player_name(scene->cursor->record, player));
    if (rest.length > 0) {
        const bool fits = utf8_length(rest) <= NAME_COLUMNS;
        const Slice name = take_line(&rest, fits ? NAME_COLUMNS : NAME_COLUMNS - 3);
        x = put_text(panel, x, y, INK_PLAIN, " (%.*s%s)", SLICE_ARGS(name), fits ? "" : "...");
    }
    if (to_move) {
        put_text(panel, x, y, INK_STRONG,
                 !position_placing(&game->position) ? " to move"
                 : rules_have_pie(game_rules(game)) ? " to be placed"
                                                    : " to place");
    } else if (game->result.winner == player) {
        put_text(panel, x, y, INK_STRONG, " wins");
    }
    draw_condition(panel, y + 1, player);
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

static int draw_head_on(Panel *panel, int y) {
    const Game *game = panel->scene->game;
    const Settings *settings = &game_rules(game)->settings;
    const Snake *snakes = game->position.snakes;
    if (!panel->style->live || settings->contact.head_on != HEAD_ON_SHORTER || game_over(game) ||
        snakes[BLUE].length == 0) {
        return y;
    }
    for (Player player = ORANGE; player < NOBODY; player++) {
        if (wins_head_on(settings, player, snakes[player].length,
                         snakes[opponent(player)].length)) {
            const int x =
                put_text(panel, 2, y, ink_for(INK_ORANGE, player), "%s", player_name(player));
            put_text(panel, x, y, INK_PLAIN, " wins a head-on");
            return y + 1;
        }
    }
    put_text(panel, 2, y, INK_PLAIN, "In a head-on, the mover loses");
    return y + 1;
}

static int draw_countdown(Panel *panel, int y) {
    const Game *game = panel->scene->game;
    const Settings *settings = &game_rules(game)->settings;
    if (settings->board.shrink == 0 || game_over(game)) {
        return y;
    }
    put_text(panel, 2, y, INK_PLAIN, "Ring closes after move %d",
             game_ply(game) + plies_until_closing(&game->position));
    return y + 1;
}

void panel_draw(Canvas *canvas, const TerminalStyle *style, const Scene *scene, BoardKind kind,
                int columns) {
    Panel panel = {canvas, style, scene, style->live ? columns : PANEL_COLUMNS};
    const bool narrow = columns < PANEL_COLUMNS;
    int y = draw_title(&panel);
    for (Player player = ORANGE; player < rules_players(game_rules(scene->game)); player++) {
        y = draw_player(&panel, y, player, kind);
    }
    y = draw_countdown(&panel, draw_head_on(&panel, y));
    draw_compass(canvas, y + 1, style, scene->board->grid);
    legend_draw(canvas, narrow ? 1 : KEY_COLUMN, narrow ? canvas->rows + 1 : y + 1, style, scene,
                kind);
}
