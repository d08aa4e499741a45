#include "report/sheet.h"

#include "base/utf8.h"
#include "notation/move_text.h"
#include "os/memory.h"
#include "picture/drawing.h"
#include "picture/key.h"
#include "picture/scene.h"
#include "picture/svg.h"
#include "report/pieces.h"
#include "report/svg_text.h"
#include "words/explain.h"

#include <math.h>

/* Lengths on the page are in millimetres. */
enum {
    MARGIN = 12,
    BOARD_TOP = 28,
    EXAMPLE_SIDE = 34,
    GAP = 4,
    COMPASS_WIDTH = 20,
    TALLEST_RULES = 100
};

/* The scale is in millimetres for each of the board's units. */
#define LARGEST_SCALE 0.34

enum {
    EXAMPLE_SPAN = 5 * SVG_STEP,
    SAMPLE_SIDE = 7,
    KEY_TOP = BOARD_TOP + 2 * EXAMPLE_SIDE + 5 * GAP
};

/* Returns the safe move that ends nearest the centre. A bent one is preferred, as it shows more. */
static Move most_central(const Game *game) {
    const Board *board = &game_rules(game)->board;
    Space centre[DIRECTIONS];
    board_centre(board, centre);
    Move best = NO_MOVE;
    int least = INT_MAX;
    MoveIterator iterator;
    game_open_moves(game, &iterator);
    for (Move move = move_iterator_next(&iterator); move != NO_MOVE;
         move = move_iterator_next(&iterator)) {
        MoveEffect effect;
        game_try(game, move, &effect);
        int cost = board_distance_squared(board, effect.snake.head, centre[0]);
        if (move_is_straight(move)) {
            cost += MAX_SPACES;
        }
        if (effect.ending == ENDING_NONE && effect.poisoned == 0 && cost < least) {
            least = cost;
            best = move;
        }
    }
    return best;
}

/* Food and spent spaces are left off, since players mark those with pieces. */
static void scene_for_paper(Scene *scene, const Cursor *cursor) {
    const Rules *rules = cursor->record->rules;
    scene_init(scene, cursor);
    for (Space space = 0; space < scene->board->spaces; space++) {
        Tile *tile = &scene->tiles[space];
        tile->spent[ORANGE] = tile->spent[BLUE] = tile->closing = tile->pellet = false;
        tile->bitable = false;
        tile->orb = 0;
        for (Player player = ORANGE; player < NOBODY; player++) {
            tile->goal[player] = rules->goal_lines[space] & rules_goals_of(rules, player);
        }
    }
}

/* Orange and blue look alike on a grey print, so each side's spaces also get its initial. */
static void draw_initials(Buffer *out, const Scene *scene) {
    for (Space space = 0; space < scene->board->spaces; space++) {
        const Tile *tile = &scene->tiles[space];
        Player side = tile->home;
        if (tile->goal[ORANGE] != tile->goal[BLUE]) {
            side = tile->goal[ORANGE] ? ORANGE : BLUE;
        }
        if (side != NOBODY && !tile->wall && tile->owner == NOBODY) {
            const bool is_labelled = tile->growth != 0 || tile->zone > 0 || tile->goal[side];
            const Shape initial = {SHAPE_LABEL, space, paint_for(PAINT_ORANGE, side),
                                   .text = {player_name(side)[0]}, .aside = is_labelled};
            svg_shape(out, scene->board, &initial, svg_centre(scene->board, space));
        }
    }
}

static void draw_board(Buffer *out, const Cursor *cursor) {
    Scene scene;
    scene_for_paper(&scene, cursor);
    buffer_add(out, "<g class='drawing'>\n");
    draw_scene(out, &scene);
    draw_initials(out, &scene);
    buffer_add(out, "</g>\n");
}

static void draw_key(Buffer *out, const Cursor *cursor, TextBox box) {
    Scene scene;
    KeyEntry entries[MOST_KEY_ENTRIES];
    scene_for_paper(&scene, cursor);
    const int count = scene_key(entries, &scene);
    for (int i = 0; i < count; i++) {
        buffer_printf(out, "<g class='drawing' transform='translate(%g,%g)scale(.1)'>\n",
                      box.x + SAMPLE_SIDE / 2.0, box.y + SAMPLE_SIDE / 2.0);
        draw_sample(out, scene.board, &entries[i].sample);
        buffer_add(out, "</g>\n");
        const TextBox beside = {box.x + SAMPLE_SIDE + 1, box.y + 1.5, box.width - SAMPLE_SIDE,
                                box.size};
        box.y +=
            fmax(svg_paragraphs(out, beside, slice_of(entries[i].meaning)) + 2, SAMPLE_SIDE + 1);
    }
}

static void draw_detail(Buffer *out, const Cursor *cursor, Point middle, TextBox box,
                        const char *caption) {
    buffer_printf(out, "<svg x='%g' y='%g' width='%d' height='%d' viewBox='%d %d %d %d'>\n", box.x,
                  box.y, EXAMPLE_SIDE, EXAMPLE_SIDE, middle.x - EXAMPLE_SPAN / 2,
                  middle.y - EXAMPLE_SPAN / 2, EXAMPLE_SPAN, EXAMPLE_SPAN);
    draw_board(out, cursor);
    buffer_add(out, "</svg>\n");
    box.y += EXAMPLE_SIDE;
    svg_heading(out, box, false, caption);
}

static bool play(Buffer *out, Cursor *cursor, Move move) {
    MoveEffect effect = {0};
    const bool played = move != NO_MOVE && cursor_play(cursor, move, &effect);
    out->failed |= effect.refusal == REFUSAL_NO_MEMORY;
    return played;
}

static void draw_example(Buffer *out, Cursor *cursor, TextBox box) {
    const Game *game = &cursor->game;
    while (position_placing(&game->position) && play(out, cursor, most_central(game))) {
    }
    const Move move = most_central(game);
    if (move == NO_MOVE) {
        return;
    }
    const Board *board = &game_rules(game)->board;
    const Point middle = svg_centre(board, position_head(&game->position, ORANGE));
    char caption[sizeof(MoveText) + sizeof "After \"\""];
    text_format(caption, sizeof caption, "After \"%s\"", move_text(board, move).text);
    draw_detail(out, cursor, middle, box, "An example move");
    box.y += EXAMPLE_SIDE + GAP + 1;
    play(out, cursor, move);
    draw_detail(out, cursor, middle, box, caption);
}

static void draw_compass(Buffer *out, const Board *board, double x, double y) {
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        const Point step = svg_step(board, direction);
        buffer_printf(out,
                      "<path d='M%.1f,%.1fl%.1f,%.1f' stroke='#7a6f5f' stroke-width='0.4'/><text "
                      "x='%.1f' y='%.1f' font-size='3' text-anchor='middle'>%s</text>\n",
                      x, y, step.x * 0.08, step.y * 0.08, x + step.x * 0.14, y + step.y * 0.13 + 1,
                      direction_name(board->grid, direction));
    }
}

static void draw_ring_numbers(Buffer *out, const Rules *rules) {
    buffer_add(out, "<g class='drawing'>\n");
    for (Space space = 0; rules->settings.board.shrink > 0 && space < rules->board.spaces;
         space++) {
        Shape number = {SHAPE_LABEL, space, PAINT_FAINT, .aside = true};
        if (!rules->wall[space]) {
            text_format(number.text, SHAPE_TEXT_SIZE, "%d", rules->ring[space]);
        }
        svg_shape(out, &rules->board, &number, svg_centre(&rules->board, space));
    }
    buffer_add(out, "</g>\n");
}

/* Shrinks the rules until they leave room for the board. Returns their height. */
static double draw_rules(Buffer *out, const Rules *rules, double width) {
    Buffer text = {0};
    explain_rules(&text, rules);
    explain_pieces(&text, rules);
    TextBox box = {MARGIN, 0, width, 3.2};
    double height = svg_paragraphs(out, box, whole_slice(&text));
    while (height > TALLEST_RULES) {
        buffer_clear(out);
        box.size *= 0.95;
        height = svg_paragraphs(out, box, whole_slice(&text));
    }
    buffer_destroy(&text);
    return height;
}

void write_sheet(Buffer *out, Cursor *start, Paper paper) {
    const Rules *rules = game_rules(&start->game);
    const double page_width = paper == PAPER_A4 ? 210 : 215.9;
    const double page_height = paper == PAPER_A4 ? 297 : 279.4;
    const double width = page_width - 2 * MARGIN;
    Buffer text = {0};
    Buffer pieces = {0};
    const double rules_top = page_height - MARGIN - draw_rules(&text, rules, width);
    const Point board = svg_size(&rules->board);
    const double scale =
        fmin(fmin((width - EXAMPLE_SIDE - GAP) / board.x, (rules_top - GAP - BOARD_TOP) / board.y),
             LARGEST_SCALE);
    const int pages = 1 + draw_pieces(&pieces, rules,
                                      (Pages){width / scale, (page_height - 2 * MARGIN) / scale,
                                              page_height / scale});

    svg_begin(out, page_width, page_height * pages, "mm", rules->settings.variant.name);
    buffer_printf(out, "<style>@page{size:%gmm %gmm;margin:0}</style>\n", page_width, page_height);
    svg_heading(out, (TextBox){MARGIN, MARGIN - 2, width - COMPASS_WIDTH, 8}, true,
                rules->settings.variant.name);
    svg_heading(out, (TextBox){MARGIN, MARGIN + 8.6, width - COMPASS_WIDTH, 3.4}, false,
                rules->settings.variant.about);
    draw_compass(out, &rules->board, page_width - MARGIN - COMPASS_WIDTH / 2.0, MARGIN + 6);
    buffer_printf(out, "<g transform='translate(%d,%d) scale(%.4f)'>\n", MARGIN, BOARD_TOP, scale);
    draw_board(out, start);
    draw_ring_numbers(out, rules);
    buffer_printf(out,
                  "</g>\n<g class='drawing' transform='translate(%d,%g) scale(%.6f)'>\n%s</g>\n",
                  MARGIN, page_height + MARGIN, scale, whole_text(&pieces));
    const double aside = page_width - MARGIN - EXAMPLE_SIDE;
    draw_key(out, start, (TextBox){aside, KEY_TOP, EXAMPLE_SIDE, 2.6});
    draw_example(out, start, (TextBox){aside, BOARD_TOP + 2 * GAP, EXAMPLE_SIDE, 2.6});
    buffer_printf(out, "<g transform='translate(0,%.1f)'>\n%s</g>\n</svg>\n", rules_top,
                  whole_text(&text));
    buffer_destroy(&text);
    buffer_destroy(&pieces);
}
