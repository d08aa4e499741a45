#include "draw/board_view.h"

#include "draw/board_picture.h"
#include "draw/pixels.h"

static int scale_beside(const TerminalStyle *style, const Board *board, int spare_rows,
                        int panel_columns) {
    const int columns = min_int(style->columns, CANVAS_COLUMNS);
    const int rows = min_int(style->rows, CANVAS_ROWS);
    return picture_scale(
        board, (Point){columns - LABEL_COLUMNS - PANEL_GAP - panel_columns, rows - spare_rows - 1});
}

BoardLayout board_layout(const TerminalStyle *style, const Board *board, int spare_rows) {
    int scale = scale_beside(style, board, spare_rows, PANEL_COLUMNS);
    scale = scale > 0 ? scale : scale_beside(style, board, spare_rows, NARROW_PANEL_COLUMNS);
    if (style->pictures && scale > 0) {
        const Point size = pixels_size(board, scale);
        return (BoardLayout){BOARD_PICTURE, scale, .columns = LABEL_COLUMNS + size.x,
                             .rows = size.y + 1};
    }
    const TextLayout text = text_layout_for(style, board, spare_rows);
    return (BoardLayout){text.lattice ? BOARD_LATTICE : BOARD_COMPACT, 0, text,
                         text_layout_columns(text, board), text_layout_rows(text, board)};
}

static void draw_coordinates(Canvas *canvas, const Board *board, BoardLayout layout) {
    for (int row = 0; row < board->rows; row++) {
        char label[12];
        snprintf(label, sizeof label, "%2d", row + 1);
        canvas_put(canvas, 0, pixels_centre(board, layout.scale, (Place){.row = row}).y, INK_FAINT,
                   label);
    }
    for (int column = 0; column < board->columns; column++) {
        const Point centre = pixels_centre(board, layout.scale, (Place){.column = column});
        canvas_put(canvas, LABEL_COLUMNS + centre.x, layout.rows - 1, INK_FAINT,
                   (char[]){(char)('a' + column), '\0'});
    }
}

void board_draw(Canvas *canvas, const TerminalStyle *style, const Scene *scene,
                BoardLayout layout) {
    if (layout.kind == BOARD_PICTURE) {
        picture_draw(canvas, (Point){LABEL_COLUMNS, 0}, scene, layout.scale, style->many_colours);
        draw_coordinates(canvas, scene->board, layout);
    } else {
        text_board_draw(canvas, style, scene, layout.text);
    }
}

void print_board(FILE *out, const TerminalStyle *style, const Scene *scene,
                 const GameStatus *status, int spare_rows) {
    GameStatus own;
    game_status(&own, scene->cursor);
    const BoardLayout layout = board_layout(style, scene->board, spare_rows);
    const int panel_x = layout.columns + PANEL_GAP;
    const int room = style->live ? style->columns - panel_x : PANEL_COLUMNS;
    Canvas board = {0};
    Canvas panel = {0};
    board_draw(&board, style, scene, layout);
    panel_draw(&panel, style, scene, status ? status : &own, layout.kind,
               room < PANEL_COLUMNS && room >= NARROW_PANEL_COLUMNS ? room : PANEL_COLUMNS);
    /* Where it cannot stand beside the board it goes above, to be the first to scroll away. */
    const bool beside = panel.columns <= room;
    const int panel_y = beside ? layout.text.margin_y : -panel.rows;
    for (int y = min_int(panel_y, 0); y < max_int(board.rows, panel_y + panel.rows); y++) {
        const int printed = canvas_print_row(out, style, &board, y, 0);
        canvas_print_row(out, style, &panel, y - panel_y, beside ? panel_x - printed : 0);
        fputc('\n', out);
    }
}
