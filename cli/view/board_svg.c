#include "view/board_svg.h"

#include <math.h>

enum { MARGIN = 30 };

/* From one column or row to the next. */
static double pitch(const Board *board) {
    return board->grid == GRID_DIAMOND ? SVG_STEP / sqrt(2) : SVG_STEP;
}

static double inset(const Board *board) {
    return MARGIN + (board->grid == GRID_DIAMOND ? pitch(board) : pitch(board) / 2);
}

static Point point_of(const Board *board, Place place) {
    return (Point){inset(board) + pitch(board) * place.column,
                   inset(board) + pitch(board) * (board->rows - 1 - place.row)};
}

Point svg_board_size(const Board *board) {
    const Point corner = point_of(board, (Place){board->columns - 1, 0});
    return (Point){corner.x + inset(board), corner.y + inset(board)};
}

Point svg_centre(const Board *board, Space space) {
    return point_of(board, board->places[space]);
}

Point svg_step(const Board *board, Direction direction) {
    const Place offset = board_offset(board, direction);
    return (Point){pitch(board) * offset.column, -pitch(board) * offset.row};
}

/* Between the side in that direction and the next. */
static Point corner_of(const Board *board, Point centre, Direction direction) {
    const Point one = svg_step(board, direction % DIRECTIONS);
    const Point other = svg_step(board, (direction + 1) % DIRECTIONS);
    return (Point){centre.x + (one.x + other.x) / 2, centre.y + (one.y + other.y) / 2};
}

void svg_open_space(FILE *out, const Board *board, Point centre) {
    fputs("<polygon points='", out);
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        const Point corner = corner_of(board, centre, direction);
        fprintf(out, "%s%.1f,%.1f", direction > 0 ? " " : "", corner.x, corner.y);
    }
    fputs("'", out);
}

void svg_coordinates(FILE *out, const Board *board) {
    const Point size = svg_board_size(board);
    fputs("<g font-size='15' fill='#7a6f5f' text-anchor='middle'>\n", out);
    for (int far = 0; far <= 1; far++) {
        for (int column = 0; column < board->columns; column++) {
            fprintf(out, "<text x='%.1f' y='%.1f'>%c</text>", point_of(board, (Place){column, 0}).x,
                    far ? size.y - 10 : 20, 'a' + column);
        }
        for (int row = 0; row < board->rows; row++) {
            fprintf(out, "<text x='%.1f' y='%.1f'>%d</text>", far ? size.x - 15 : 15,
                    point_of(board, (Place){0, row}).y + 5, row + 1);
        }
    }
    fputs("</g>\n", out);
}

static const char *ground_fill(const Scene *scene, Space space) {
    const Rules *rules = game_rules(scene->game);
    const Tile *tile = &scene->tiles[space];
    const Place place = scene->board->places[space];
    if (rules->wall[space] || tile->growth > 0) {
        return rules->wall[space] ? "#4a443c" : "#b5dfa4";
    }
    if (rules_placings(rules) > 0 && place.row == 0) {
        return "#fcdfba";
    }
    if (rules_placings(rules) > 1 && place.row == scene->board->rows - 1) {
        return "#cfe3f8";
    }
    const int parity = place.row + (scene->board->grid == GRID_SQUARE ? place.column : 0);
    return parity % 2 == 0 ? "#fbf6e9" : "#f0e7d0";
}

static void draw_growth(FILE *out, const Tile *tile, Point at) {
    fprintf(out,
            "<text x='%.1f' y='%.1f' font-size='18' font-weight='bold' fill='#23611c' "
            "text-anchor='middle'>+%d</text>\n",
            at.x, at.y + 6, tile->growth);
}

/* One line round each growth space, however many parts it has. */
static void outline_growth(FILE *out, const Rules *rules) {
    const Board *board = &rules->board;
    fputs("<path fill='none' stroke='#23611c' stroke-width='2.5' stroke-linecap='round' d='", out);
    for (Space space = 0; space < board->spaces; space++) {
        for (Direction side = 0; rules->area[space] != NO_AREA && side < DIRECTIONS; side++) {
            if (rules->area_bit[board->next[space][side]] != rules->area_bit[space]) {
                const Point from =
                    corner_of(board, svg_centre(board, space), side + DIRECTIONS - 1);
                const Point to = corner_of(board, svg_centre(board, space), side);
                fprintf(out, "M%.1f,%.1fL%.1f,%.1f", from.x, from.y, to.x, to.y);
            }
        }
    }
    fputs("'/>\n", out);
}

void svg_ground(FILE *out, const Scene *scene) {
    const Board *board = scene->board;
    fputs("<g stroke='#a89a7e' stroke-width='1.2' stroke-linejoin='round'>\n", out);
    for (Space space = 0; space < board->spaces; space++) {
        svg_open_space(out, board, svg_centre(board, space));
        fprintf(out, " fill='%s'/>\n", ground_fill(scene, space));
    }
    fputs("</g>\n", out);
    outline_growth(out, game_rules(scene->game));
    for (Space space = 0; space < board->spaces; space++) {
        if (scene->tiles[space].growth > 0) {
            draw_growth(out, &scene->tiles[space], svg_centre(board, space));
        }
    }
}
