#include "terminal/display.h"

#include "coach/move_table.h"
#include "draw/panel.h"
#include "draw/paragraph.h"
#include "record/telling.h"
#include "terminal/guide.h"
#include "terminal/window.h"

enum { SPARE_ROWS = 6 };

void display_welcome(const Shell *shell) {
    if (shell->in_place || controller_mode(shell->controller) == MODE_EXERCISE) {
        return;
    }
    View view;
    Buffer text = {0};
    shell_view(&view, shell, false);
    guide_write_welcome(&text, shell, &view);
    if (view.mode == MODE_REPLAY) {
        buffer_add(&text, "Enter steps forward. Also: back, turn N, auto, review, help, quit.");
    } else {
        buffer_add(&text,
                   "Type \"rules\" for the rules, \"help\" for commands, \"quit\" to leave.");
    }
    print_text(stdout, &shell->style, &text);
    view_destroy(&view);
}

static void print_unshown(Shell *shell) {
    if (shell->interactive) {
        print_folded(stdout, &shell->style, whole_slice(&shell->unshown));
    } else {
        print_unfolded(stdout, &shell->style, whole_slice(&shell->unshown));
    }
    buffer_clear(&shell->unshown);
}

static void say_complaints(const Shell *shell, const char *severity, Slice lines) {
    while (lines.length > 1) {
        const Slice line = slice_word(&lines, "\n");
        if (shell->line_number == 0) {
            say_note("%s: %.*s", severity, SLICE_ARGS(line));
        } else {
            say_note("line %d: %s: %.*s", shell->line_number, severity, SLICE_ARGS(line));
        }
    }
}

static void print_marked_board(const Shell *shell, int spare_rows) {
    View view;
    shell_view(&view, shell, true);
    putchar('\n');
    print_board(stdout, &shell->style, &view.scene, &view.status, spare_rows);
    view_destroy(&view);
}

/* A code has a line of its own, which the terminal folds, so that it is copied as one word. */
static void print_code(Shell *shell, const char *code) {
    if (!shell->in_place) {
        puts(code);
        return;
    }
    window_report_mouse(shell, false);
    printf("\033[H\033[2JSend this, to be pasted at a prompt or into the page."
           "\n\n%s\n\nAny key goes back to the board.",
           code);
    fflush(stdout);
    terminal_wait_for_key(-1);
    fputs("\033[2J", stdout);
    window_forget(shell);
}

static void print_output(Shell *shell, const Output *output) {
    const Slice page = whole_slice(&output->page);
    buffer_add(&shell->unshown, whole_text(&output->events));

    /* What has been seen must never be lost, so moves between bots wait until they are saved. */
    if (!shell->interactive || controller_is_asking(shell->controller) ||
        (!controller_has_person(shell->controller) && shell->saving.state != AUTOSAVE_DUE)) {
        print_unshown(shell);
    }
    if (output->board_marked && (shell->interactive || page.length > 0)) {
        print_marked_board(shell, max_int(count_lines(page) + 2, SPARE_ROWS));
    }
    print_folded(stdout, &shell->style, whole_slice(&output->replies));
    print_folded(stdout, &shell->style, page);
}

void display_output(Shell *shell) {
    Output output = controller_take_output(shell->controller);
    if (shell->interactive) {
        output_add_complaints_to_replies(&output);
    }
    shell->stale |= output.board_changed;
    if (output.code.length > 0) {
        print_code(shell, whole_text(&output.code));
    }
    if (shell->in_place) {
        window_say(shell, whole_slice(&output.replies));
        window_open_page(shell, &output);
    } else {
        print_output(shell, &output);
    }
    if (!shell->interactive) {
        say_complaints(shell, "warning", whole_slice(&output.warnings));
        say_complaints(shell, "error", whole_slice(&output.errors));
    }
    must_succeed(!output.errors.failed);
    output_destroy(&output);
}

static void write_prompting(Buffer *out, const Shell *shell, const View *view) {
    const Cursor *cursor = view->scene.cursor;
    if (view->mode == MODE_REPLAY) {
        const MoveTable table = {cursor, view->analysis, .is_replay = true};
        const int turn = turn_of_ply(cursor->record->rules, cursor->node->ply);
        move_table_write(out, &table, max_int(turn, 1), turn + 1);
    }
    if (view->title[0]) {
        buffer_printf(out, "%s%s%s\n", IN_INK(INK_STRONG, view->title));
    }
    if (view->stage != STAGE_QUESTION) {
        buffer_add(out, whole_text(&view->task));
    }
    guide_write_how(out, shell, view);
}

static void print_position(Shell *shell) {
    View view;
    shell_view(&view, shell, false);
    putchar('\n');
    print_board(stdout, &shell->style, &view.scene, &view.status, SPARE_ROWS);
    if (!shell->interactive) {
        tell_result(&shell->unshown, view.scene.game, &view.names);
    } else if (shell->unshown.length == 0) {
        buffer_add(&shell->unshown, whole_text(&view.news));
    }
    if (view.tally[0]) {
        buffer_printf(&shell->unshown, "Score: %s\n", view.tally);
    }
    if (shell->interactive && !controller_is_finished(shell->controller)) {
        write_prompting(&shell->unshown, shell, &view);
    }
    print_unshown(shell);
    view_destroy(&view);
}

void display_if_stale(Shell *shell) {
    window_fit(shell);
    if (shell->stale && !shell->in_place) {
        print_position(shell);
    }
    shell->stale = false;
}

void display_while_busy(Shell *shell, const char *remark) {
    if (shell->in_place) {
        display_if_stale(shell);
        window_draw(shell, slice_of(""));
        window_start_line(shell);
    }
    fputs(remark, stdout);
    fflush(stdout);
}

void display_farewell(Shell *shell) {
    const bool was_in_place = shell->in_place;
    controller_finish(shell->controller);
    window_close(shell);
    if (was_in_place) {
        display_if_stale(shell);
    }
    print_unshown(shell);
}
