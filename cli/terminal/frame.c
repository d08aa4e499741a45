#include "terminal/frame.h"

#include "controller/history.h"
#include "controller/view.h"
#include "draw/paragraph.h"
#include "record/telling.h"
#include "terminal/full_screen.h"

#include <string.h>

enum {
    FEWEST_MESSAGE_ROWS = 3,
    MOST_MESSAGE_ROWS = 7,
    FEWEST_PANE_ROWS = 10,
    USUAL_PANE_ROWS = 18,
    WIDEST_PANE = 72,
    MOVES_TOLD = 2,
    TURNS_LISTED = 10,
};

FrameLayout frame_layout(const Shell *shell) {
    const int columns = min_int(shell->style.columns, CANVAS_COLUMNS);
    const int above_foot = min_int(shell->style.rows, CANVAS_ROWS) - TYPING_ROWS;
    const BoardLayout board =
        board_layout(&shell->style, &controller_rules(&shell->controller)->board,
                     FEWEST_MESSAGE_ROWS + TYPING_ROWS);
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

/* Draws it at the top of the box. Returns what is left of the box. */
static Box flow(Canvas *canvas, Box box, Slice text) {
    return below(box, canvas_text(canvas, box, text, 0));
}

static void draw_page(Canvas *canvas, const Shell *shell, FrameLayout layout, FrameText text) {
    Box box = layout.pane;
    box.rows = frame_page_rows(layout);
    const int rows = canvas_text(canvas, box, text.page, text.page_top);
    const bool more = rows > text.page_top + box.rows;
    canvas_put(canvas, box.x, box.y + min_int(box.rows, rows), INK_MARK,
               text.asking || shell->controller.choice.picked != NO_MOVE ? ""
               : more              ? " Enter: more  PgUp: back "
               : text.page_top > 0 ? " Enter: close  PgUp: back "
                                   : " Enter: close ");
}

/* Up to the cursor, and in a replay a little beyond it. */
static void draw_last_turns(Canvas *canvas, Box box, const Controller *controller) {
    const Cursor *cursor = controller->cursor;
    const Rules *rules = cursor->record->rules;
    const int rows = min_int(box.rows, TURNS_LISTED);
    const int last = min_int(turn_of_ply(rules, cursor->node->ply) + rows / 2,
                             turn_of_ply(rules, line_end(cursor->record, cursor->node)->ply));
    Buffer list = {0};
    move_list_write(&list, controller, last - rows + 1, last, false);
    Slice rest = buffer_slice(&list);
    for (int y = min_int(rows - count_lines(rest), 0); rest.length > 0 && y < rows; y++) {
        const Slice line = slice_word(&rest, "\n");
        canvas_put_cut(canvas, box.x, y < 0 ? -1 : box.y + y, box.x + box.columns, INK_PLAIN, line);
    }
    buffer_destroy(&list);
}

static void draw_pane(Canvas *canvas, const Shell *shell, const View *view, FrameLayout layout) {
    Box box = layout.pane;
    if (view->welcoming) {
        canvas_put(canvas, box.x, box.y, INK_GOOD, "S L I T H E R");
        box = below(box, 1);
    }
    Canvas panel = {0};
    panel_draw(&panel, &shell->style, &view->scene, &view->status, layout.board.kind, box.columns);
    /* The key gives way to what cannot be guessed. */
    const int needed = canvas_text(NULL, box, buffer_slice(&view->standing), 0);
    const int panel_rows = min_int(panel.rows, box.rows - needed);
    canvas_copy(canvas, box.x, box.y, &panel, panel_rows);
    box = below(box, panel_rows + (panel_rows + needed < box.rows));
    box = flow(canvas, box, buffer_slice(&view->standing));
    if (shell->controller.mode != MODE_PUZZLE || view->standing.length == 0) {
        draw_last_turns(canvas, box, &shell->controller);
    }
}

int frame_message_rows(const Shell *shell, Slice messages) {
    Buffer text = {0};
    tell_notes(&text, shell_cursor(shell)->node);
    tell_result(&text, shell_cursor(shell));
    buffer_add_bytes(&text, messages.at, messages.length);
    const int rows = canvas_text(NULL, frame_layout(shell).messages, buffer_slice(&text), 0);
    buffer_destroy(&text);
    return rows;
}

/* Where not all fits, the telling of the last moves goes first, and then the guidance's end. */
static void draw_messages(Canvas *canvas, Box box, const Shell *shell, const View *view,
                          FrameText text) {
    Buffer all = {0};
    int told = shell->controller.mode == MODE_PLAY ? MOVES_TOLD : 1;
    do {
        buffer_clear(&all);
        move_list_tell_recent(&all, &shell->controller, told);
        buffer_printf(&all, "%s%.*s%s", buffer_text(&view->notes), SLICE_ARGS(text.messages),
                      text.asking ? "" : buffer_text(&view->guidance));
    } while (told-- > 0 && canvas_text(NULL, box, buffer_slice(&all), 0) > box.rows);
    flow(canvas, box, buffer_slice(&all));
    buffer_destroy(&all);
}

static void draw_buttons(Frame *frame, const Shell *shell, const View *view, FrameText text) {
    frame->buttons =
        text.asking ? buttons_of("yes|no")
        : text.page.length == 0
            ? view->buttons
            : buttons_of("Enter|board|%s", shell->controller.analysis.verdicts ? "mistake" : "");
    for (int i = 0, x = 0; i < frame->buttons.count; i++) {
        char label[32];
        const bool fits = x + snprintf(label, sizeof label, "[%s] ", frame->buttons.labels[i]) <=
                          shell->style.columns;
        x = fits ? canvas_put(&frame->canvas, x, frame->button_row, INK_FAINT, label) : x;
        frame->button_ends[i] = fits ? x : 0;
    }
}

void frame_draw(Frame *frame, const Shell *shell, FrameText text) {
    const FrameLayout layout = frame_layout(shell);
    Canvas *canvas = &frame->canvas;
    View view;
    memset(canvas, 0, sizeof *canvas);
    view_init(&view, &shell->controller, text.asking ? slice_of("") : text.typed, true);
    board_draw(canvas, &shell->style, &view.scene, layout.board);
    if (text.page.length > 0) {
        draw_page(canvas, shell, layout, text);
    } else {
        draw_pane(canvas, shell, &view, layout);
    }
    Box messages = layout.messages;
    if (!text.asking && view.choosing && frame_message_rows(shell, text.messages) < messages.rows) {
        messages.rows--;
        flow(canvas, below(layout.messages, messages.rows), buffer_slice(&view.caption));
    }
    draw_messages(canvas, messages, shell, &view, text);
    frame->button_row = layout.rows - 1;
    draw_buttons(frame, shell, &view, text);
    view_destroy(&view);
}

const char *frame_button_at(const Frame *frame, int x, int y) {
    for (int i = 0; y == frame->button_row && i < frame->buttons.count; i++) {
        if (x < frame->button_ends[i]) {
            return strcmp(frame->buttons.labels[i], "Enter") == 0 ? "" : frame->buttons.labels[i];
        }
    }
    return NULL;
}
