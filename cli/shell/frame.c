#include "shell/frame.h"

#include "import/move_line.h"
#include "shell/guide.h"
#include "shell/preview.h"
#include "shell/record_view.h"
#include "view/full_screen.h"
#include "view/move_lines.h"
#include "view/panel.h"

#include <string.h>

enum {
    FEWEST_MESSAGE_ROWS = 3,
    MOST_MESSAGE_ROWS = 7,
    FEWEST_PANE_ROWS = 10,
    USUAL_PANE_ROWS = 18,
    WIDEST_PANE = 72,
    MOVES_TOLD = 2,
    MOVES_LISTED = 10,
};

FrameLayout frame_layout(const Shell *shell) {
    const int columns = min_int(shell->style.columns, CANVAS_COLUMNS);
    const int above_foot = min_int(shell->style.rows, CANVAS_ROWS) - TYPING_ROWS;
    const BoardLayout board =
        board_layout(&shell->style, &shell_rules(shell)->board, FEWEST_MESSAGE_ROWS + TYPING_ROWS);
    const int pane_x = board.columns + PANEL_GAP;
    const int top = max_int(board.rows, min_int(above_foot - FEWEST_MESSAGE_ROWS, USUAL_PANE_ROWS));
    const Box pane = {pane_x, 0, min_int(columns - pane_x, WIDEST_PANE), top};
    const Box messages = {0, top, columns, min_int(above_foot - top, MOST_MESSAGE_ROWS)};
    return (FrameLayout){board, pane, messages, top + messages.rows + TYPING_ROWS,
                         pane.columns >= NARROW_PANEL_COLUMNS && pane.rows >= FEWEST_PANE_ROWS &&
                             messages.rows >= FEWEST_MESSAGE_ROWS};
}

int frame_page_rows(FrameLayout layout) {
    return layout.pane.rows - 1;
}

static Box below(Box box, int rows) {
    return (Box){box.x, box.y + rows, box.columns, box.rows - rows};
}

/* Draws it at the top of the box, and destroys it. Returns what is left of the box. */
static Box flow(Canvas *canvas, Box box, const Shell *shell, Buffer *text) {
    const int rows = text_box_draw(canvas, box, &shell->style, buffer_slice(text), 0);
    buffer_destroy(text);
    return below(box, rows);
}

static void draw_page(Canvas *canvas, const Shell *shell, FrameLayout layout, FrameText text) {
    Box box = layout.pane;
    box.rows = frame_page_rows(layout);
    const int rows = text_box_draw(canvas, box, &shell->style, text.page, text.page_top);
    const bool more = rows > text.page_top + box.rows;
    canvas_put(canvas, box.x, box.y + min_int(box.rows, rows), INK_MARK,
               text.asking || shell->choice.picked != NO_MOVE ? ""
               : more                                         ? " Enter: more  PgUp: back "
               : text.page_top > 0                            ? " Enter: close  PgUp: back "
                                                              : " Enter: close ");
}

/* Up to the cursor, and in a replay a little beyond it. */
static void draw_last_moves(Canvas *canvas, Box box, const Shell *shell) {
    const Cursor *cursor = shell->cursor;
    const int rows = min_int(box.rows, MOVES_LISTED);
    const int last =
        min_int(cursor->node->ply + rows / 2, line_end(cursor->record, cursor->node)->ply);
    const RecordNode *node = record_view_at(shell, last - rows);
    for (int y = box.y; y < box.y + rows && (node = record_view_next(shell, node)); y++) {
        Buffer line = {0};
        record_view_write_move(&line, shell, node);
        canvas_put_cut(canvas, box.x, y, box.x + box.columns,
                       node == cursor->node ? INK_PLAIN : INK_FAINT, buffer_text(&line));
        buffer_destroy(&line);
    }
}

static void draw_pane(Canvas *canvas, const Shell *shell, const Scene *scene, FrameLayout layout) {
    const bool welcoming =
        shell->mode == MODE_PLAY && game_ply(scene->game) == 0 && !shell->score.kept;
    Box box = layout.pane;
    Buffer text = {0};
    if (welcoming) {
        buffer_printf(&text, "%s%s%s\n", INKED(&shell->style, INK_GOOD, "S L I T H E R"));
        box = flow(canvas, box, shell, &text);
    }
    Canvas panel = {0};
    panel_draw(&panel, &shell->style, scene, layout.board.kind, box.columns);
    if (welcoming) {
        guide_welcome(&text, shell);
    } else {
        guide_score(&text, shell);
    }
    /* The key gives way to what cannot be guessed. */
    const int needed = text_box_rows(&shell->style, buffer_slice(&text), box.columns);
    const int panel_rows = min_int(panel.rows, box.rows - needed);
    canvas_copy(canvas, box.x, box.y, &panel, panel_rows);
    box = below(box, panel_rows + (panel_rows + needed < box.rows));
    draw_last_moves(canvas, flow(canvas, box, shell, &text), shell);
}

static void write_last_moves(Buffer *out, const Shell *shell, int count) {
    const RecordNode *node = record_view_at(shell, shell->cursor->node->ply - count);
    while (node != shell->cursor->node) {
        node = record_view_next(shell, node);
        write_move_line(out, shell_rules(shell), node);
        buffer_add(out, "\n");
    }
}

static void write_essentials(Buffer *out, const Shell *shell, Slice messages) {
    write_result(out, &shell->style, shell->cursor);
    buffer_add_bytes(out, messages.at, messages.length);
}

int frame_message_rows(const Shell *shell, Slice messages) {
    Buffer text = {0};
    write_essentials(&text, shell, messages);
    const int rows =
        text_box_rows(&shell->style, buffer_slice(&text), frame_layout(shell).messages.columns);
    buffer_destroy(&text);
    return rows;
}

/* Where not all fits, the telling of the last moves goes first, and then the end of the guidance.
 */
static void draw_messages(Canvas *canvas, Box box, const Shell *shell, FrameText text) {
    Buffer all = {0};
    int told = shell->mode == MODE_PLAY ? MOVES_TOLD : 1;
    do {
        buffer_clear(&all);
        write_last_moves(&all, shell, told);
        write_essentials(&all, shell, text.messages);
        if (!text.asking) {
            guide_turn(&all, shell);
        }
    } while (told-- > 0 &&
             text_box_rows(&shell->style, buffer_slice(&all), box.columns) > box.rows);
    flow(canvas, box, shell, &all);
}

void frame_draw(Frame *frame, const Shell *shell, FrameText text) {
    const FrameLayout layout = frame_layout(shell);
    Canvas *canvas = &frame->canvas;
    Buffer caption = {0};
    Scene scene;
    memset(canvas, 0, sizeof *canvas);
    scene_init(&scene, shell->cursor);
    scene_add_last_move(&scene);
    if (shell->threats) {
        scene_add_threats(&scene);
    }
    if (record_view_better_move(shell)) {
        scene_add_ghost(&scene, &record_view_better_move(shell)->effect);
    }
    const bool exploring = shell->mode == MODE_REPLAY && !game_over(scene.game) &&
                           (shell->choice.hovered != NOWHERE || move_line_likely(text.typed));
    const bool has_preview = exploring || shell_person_to_move(shell) ||
                             shell->choice.picked != NO_MOVE || shell->listing_moves;
    if (has_preview) {
        scene.ghost_count = 0;
        choice_mark(&shell->choice, &scene);
        preview_input(&scene, &caption, shell, text.asking ? slice_of("") : text.typed);
    }
    board_draw(canvas, &shell->style, &scene, layout.board);
    if (text.page.length > 0) {
        draw_page(canvas, shell, layout, text);
    } else {
        draw_pane(canvas, shell, &scene, layout);
    }
    Box messages = layout.messages;
    if (!text.asking && has_preview && frame_message_rows(shell, text.messages) < messages.rows) {
        messages.rows--;
        flow(canvas, below(layout.messages, messages.rows), shell, &caption);
    }
    buffer_destroy(&caption);
    draw_messages(canvas, messages, shell, text);
    frame->buttons = buttons_draw(canvas, layout.rows - 1, shell,
                                  text.asking            ? BUTTONS_FOR_QUESTION
                                  : text.page.length > 0 ? BUTTONS_FOR_PAGE
                                                         : BUTTONS_FOR_GAME);
}
