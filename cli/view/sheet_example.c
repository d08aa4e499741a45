#include "view/sheet_example.h"

#include "notation/move_text.h"
#include "view/markup.h"
#include "view/position_svg.h"

enum { SPAN_SHOWN = 5 * SVG_STEP, CAPTION_HEIGHT = 5 };

/* The placing or safe move that takes the head nearest to the middle; a bend shows more than a
 * line. */
static Move most_central(const Game *game) {
    const Board *board = &game_rules(game)->board;
    Space centre[DIRECTIONS];
    board_centre(board, centre);
    Move best = NO_MOVE;
    int least = INT_MAX;
    MoveIterator iterator;
    game_open_moves(game, &iterator);
    for (Move move; (move = move_iterator_next(&iterator)) != NO_MOVE;) {
        MoveEffect effect;
        game_try(game, move, &effect);
        const bool straight =
            move_count(move) < 2 || move_direction(move, 0) == move_direction(move, 1);
        const int cost = board_distance_squared(board, effect.snake.head, centre[0]) +
                         (straight ? MAX_SPACES : 0);
        if (effect.ending == ENDING_NONE && cost < least) {
            least = cost;
            best = move;
        }
    }
    return best;
}

static void draw_view(FILE *out, const Cursor *cursor, Point middle, Point corner, double side,
                      const char *caption) {
    Scene scene;
    scene_init(&scene, cursor);
    for (Tile *tile = scene.tiles; tile < scene.tiles + scene.board->spaces; tile++) {
        tile->spent[ORANGE] = tile->spent[BLUE] = false; /* a table has its own markers for that */
    }
    fprintf(out, "<svg x='%.1f' y='%.1f' width='%.1f' height='%.1f' viewBox='%.0f %.0f %d %d'>\n",
            corner.x, corner.y, side, side, middle.x - SPAN_SHOWN / 2.0,
            middle.y - SPAN_SHOWN / 2.0, SPAN_SHOWN, SPAN_SHOWN);
    svg_ground(out, &scene);
    svg_pieces(out, &scene);
    fputs("</svg>\n", out);
    print_svg_text(out, corner.x, corner.y + side + 3.2, 2.6, false, slice_of(caption));
}

bool sheet_example_draw(FILE *out, Cursor *start, Point corner, double side) {
    const Game *game = &start->game;
    const Board *board = &game_rules(game)->board;
    MoveEffect effect = {0};
    while (!game_over(game) && position_placing(&game->position) &&
           cursor_play(start, most_central(game), &effect)) {
    }
    const Move move = most_central(game);
    if (move == NO_MOVE || effect.refusal == REFUSAL_NO_MEMORY) {
        return effect.refusal != REFUSAL_NO_MEMORY;
    }
    char caption[sizeof(MoveText) + sizeof "After \"\""];
    snprintf(caption, sizeof caption, "After \"%s\"", move_text(board, move).text);
    const Point middle = svg_centre(board, position_head(&game->position, ORANGE));
    draw_view(out, start, middle, corner, side, "An example move");
    if (cursor_play(start, move, &effect)) {
        draw_view(out, start, middle, (Point){corner.x, corner.y + side + CAPTION_HEIGHT}, side,
                  caption);
    }
    return effect.refusal != REFUSAL_NO_MEMORY;
}
