#include "terminal/frame.h"

#include "base/utf8.h"
#include "coach/move_table.h"
#include "draw/graph.h"
#include "draw/panel.h"
#include "draw/paragraph.h"
#include "game/variations.h"
#include "terminal/guide.h"

enum {
    FEWEST_PANEL_ROWS = 14,
    USUAL_PANEL_ROWS = 22,
    WIDEST_PANEL = 60,
    WIDEST_PAGE = 100,
    FEWEST_TURNS_LISTED = 2,
    ROWS_KEPT_FOR_NEWS = 7, /* The list of moves leaves these free, so that it keeps its place. */
    ROOM_TO_ANSWER = 12,
    BUTTON_GAP = 3,
};

FrameLayout frame_layout(const Shell *shell) {
    const Board *board = &controller_rules(shell->controller)->board;
    const int columns = min_int(shell->style.columns, CANVAS_COLUMNS);
    const int rows = min_int(shell->style.rows, CANVAS_ROWS) - TYPING_ROWS;
    const Pitch pitch = lattice_pitch(board, columns - PANEL_GAP - NARROWEST_PANEL, rows);
    const int x = lattice_columns(board, pitch) + PANEL_GAP;
    const Box panel = {x, 0, min_int(columns - x, WIDEST_PANEL),
                       max_int(lattice_rows(board, pitch), min_int(rows, USUAL_PANEL_ROWS))};
    return (FrameLayout){pitch, panel, columns, panel.rows + TYPING_ROWS,
                         .fits = panel.columns >= NARROWEST_PANEL &&
                                 panel.rows >= FEWEST_PANEL_ROWS && panel.rows <= rows};
}

Box frame_page_box(FrameLayout layout, const Page *page) {
    const Box panel = layout.panel;
    if (page->needs_board || folded_rows(whole_slice(&page->text), panel.columns) <= panel.rows) {
        return panel;
    }
    return (Box){0, 0, min_int(layout.columns, WIDEST_PAGE), panel.rows};
}

bool question_fits_prompt(const Shell *shell, const View *view) {
    return text_width(whole_slice(&view->task)) + ROOM_TO_ANSWER <= shell->style.columns;
}

/* ---- The panel ---- */

/* Adds the text as a paragraph of its own, unless it is empty. */
static void add_block(Buffer *out, Slice text) {
    while (text.length > 0 && text.at[text.length - 1] == '\n') {
        text.length--;
    }
    if (text.length > 0) {
        if (out->length > 0) {
            buffer_add(out, "\n");
        }
        buffer_printf(out, "%.*s%s\n", SLICE_ARGS(text), ink_switch(INK_PLAIN));
    }
}

/* Where room is short, the welcome is the first thing to go, and then the news. */
typedef enum { DETAIL_LEAST, DETAIL_NEWS, DETAIL_ALL } Detail;

static void write_talk(Buffer *out, const Shell *shell, const View *view, Slice messages,
                       Detail detail) {
    Buffer part = {0};
    if (detail == DETAIL_ALL && messages.length == 0) {
        guide_write_welcome(&part, shell, view);
        add_block(out, whole_slice(&part));
        buffer_clear(&part);
    }
    if (detail >= DETAIL_NEWS) {
        add_block(out, whole_slice(&view->news));
    }
    if (view->title[0]) {
        buffer_printf(&part, "%s%s%s\n", IN_INK(INK_STRONG, view->title));
    }
    if (view->stage != STAGE_QUESTION || !question_fits_prompt(shell, view)) {
        buffer_add(&part, whole_text(&view->task));
    }
    guide_write_how(&part, shell, view);
    add_block(out, whole_slice(&part));
    add_block(out, messages);
    if (detail >= DETAIL_NEWS) {
        add_block(out, whole_slice(&view->caption));
    }
    buffer_destroy(&part);
}

/* Lists up to that many turns: those up to the cursor, and in a replay a few beyond it. */
static Box draw_turns(Canvas *canvas, Box box, const View *view, int most) {
    const Cursor *cursor = view->scene.cursor;
    const Rules *rules = cursor->record->rules;
    const MoveTable table = {cursor, view->analysis, .is_replay = view->mode == MODE_REPLAY};
    const int last = min_int(max_int(turn_of_ply(rules, cursor->node->ply) + most / 2, most),
                             turn_of_ply(rules, line_end(cursor->record, cursor->node)->ply));
    Buffer list = {0};
    if (most > 0) {
        move_table_write(&list, &table, max_int(last - most + 1, 1), last);
    }
    Slice rest = whole_slice(&list);
    while (rest.length > 0 && box.rows > 0) {
        canvas_put_line(canvas, box, slice_word(&rest, "\n"));
        box = box_below(box, rest.length > 1 ? 1 : 2);
        rest = slice_skip(rest, 1);
    }
    buffer_destroy(&list);
    return box;
}

static Box draw_heading(Canvas *canvas, Box box, const Shell *shell, const View *view) {
    box = panel_draw_status(canvas, box, &shell->style, &view->scene, &view->status);
    box = box_below(canvas_put_text(canvas, box, slice_of(view->tally), 0), 1);
    if (view->mode != MODE_PLAY && analysis_is_done(view->analysis)) {
        Buffer line = {0};
        write_sparkline(&line, view->analysis,
                        max_int(view->moment_ply, game_ply(view->scene.game)), &shell->style,
                        box.columns);
        box = canvas_put_text(canvas, box, whole_slice(&line), 0);
        buffer_destroy(&line);
    }
    return box;
}

/* The status and the talk come first. The key and the list of moves share what they leave. */
static bool draw_panel(Canvas *canvas, Box box, const Shell *shell, const View *view,
                       Slice messages) {
    box = draw_heading(canvas, box, shell, view);
    Buffer talk = {0};
    int talk_rows = INT_MAX;
    for (int detail = DETAIL_ALL; detail >= DETAIL_LEAST && talk_rows > box.rows; detail--) {
        buffer_clear(&talk);
        write_talk(&talk, shell, view, messages, (Detail)detail);
        talk_rows = folded_rows(whole_slice(&talk), box.columns);
    }
    const bool fits = talk_rows <= box.rows;

    int key_rows = 0;
    if (view->stage == STAGE_MOMENT) {
        key_rows = MOST_GHOSTS;
    } else if (shell->shows_key) {
        key_rows = panel_key_rows(&view->scene, box.columns);
    }
    key_rows = min_int(key_rows, max_int(box.rows - talk_rows - 1, 0));
    if (view->mode == MODE_PLAY || view->mode == MODE_REPLAY) {
        const int kept = max_int(talk_rows + key_rows + 1, ROWS_KEPT_FOR_NEWS);
        const int turns = box.rows - kept - 1;
        box = draw_turns(canvas, box, view, turns >= FEWEST_TURNS_LISTED ? turns : 0);
    }
    box = canvas_put_text(canvas, box, whole_slice(&talk), 0);
    panel_draw_key(canvas, box_below(box, box.rows - key_rows), &shell->style, &view->scene);
    buffer_destroy(&talk);
    return fits;
}

/* ---- The buttons ---- */

/* A button shows the command that it types, so that it teaches the command too. */
static int add_button(Frame *frame, int x, const char *label, const char *line) {
    const int end = x + text_width(slice_of(label));
    if (end > frame->layout.columns || frame->button_count == MOST_BUTTONS) {
        return x;
    }
    FrameButton *button = &frame->buttons[frame->button_count++];
    *button = (FrameButton){.start = x, .end = end};
    text_format(button->line, PHRASE_SIZE, "%s", line);
    canvas_put(&frame->canvas, x, frame->layout.rows - 1, PEN_PLAIN, label);
    return end + BUTTON_GAP;
}

static void draw_buttons(Frame *frame, const Shell *shell, const View *view) {
    static const char *const standing[] = {"key", "rules", "help", "quit"};
    int x =
        canvas_put(&frame->canvas, 0, frame->layout.rows - 1, PEN_FAINT, guide_brief(shell, view));
    if (x > 0) {
        x += BUTTON_GAP;
    }
    for (int i = 0; i < view->button_count; i++) {
        const Button *button = &view->buttons[i];
        const bool is_main_way_on = view->mode != MODE_PLAY && strcmp(button->line, "close") == 0;
        if (button->line[0] && (button->rank != BUTTON_MORE || is_main_way_on)) {
            x = add_button(frame, x, button->line, button->line);
        }
    }
    for (int i = 0; i < COUNT_OF(standing) && view->stage != STAGE_QUESTION; i++) {
        x = add_button(frame, x, standing[i], standing[i]);
    }
}

static void draw_page(Frame *frame, Box box, const Page *page) {
    const bool has_more =
        canvas_put_text(&frame->canvas, box, whole_slice(&page->text), page->top).rows < 0;
    const int x = add_button(frame, 0, has_more ? "Enter shows more." : "Enter closes this.", "");
    if (has_more || page->top > 0) {
        canvas_put(&frame->canvas, x, frame->layout.rows - 1, PEN_FAINT,
                   "PgUp and PgDn turn the page, and Esc closes it.");
    }
}

bool frame_draw(Frame *frame, const Shell *shell, Slice typed, Slice messages, const Page *page) {
    const FrameLayout layout = frame_layout(shell);
    const bool has_page = page->text.length > 0;
    const Box box = has_page ? frame_page_box(layout, page) : layout.panel;
    View view;
    must_succeed(view_init(&view, shell->controller, typed, true));
    memset(frame, 0, sizeof *frame);
    frame->layout = layout;
    if (box.x > 0) {
        frame->board = view.scene.board;
        lattice_draw(&frame->canvas, &shell->style, &view.scene, layout.pitch);
    }
    bool fits = true;
    if (has_page) {
        draw_page(frame, box, page);
    } else {
        fits = draw_panel(&frame->canvas, box, shell, &view, messages);
        draw_buttons(frame, shell, &view);
    }
    view_destroy(&view);
    return fits || messages.length == 0;
}

const char *frame_button_at(const Frame *frame, int x, int y) {
    for (int i = 0; y == frame->layout.rows - 1 && i < frame->button_count; i++) {
        if (x >= frame->buttons[i].start && x < frame->buttons[i].end) {
            return frame->buttons[i].line;
        }
    }
    return NULL;
}

Space frame_space_at(const Frame *frame, int x, int y) {
    return frame->board ? lattice_space_at(frame->board, frame->layout.pitch, x, y) : NOWHERE;
}
