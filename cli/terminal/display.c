#include "terminal/display.h"

#include "controller/history.h"
#include "controller/view.h"
#include "draw/analysis_view.h"
#include "draw/paragraph.h"
#include "record/telling.h"
#include "terminal/frame.h"
#include "terminal/window.h"

enum { SPARE_ROWS = 6, TURNS_ON_THE_STRIP = 1 };

void display_welcome(const Shell *shell) {
    if (shell->in_place || shell->controller.mode == MODE_PUZZLE) {
        return;
    }
    Buffer text = {0};
    if (shell->controller.mode == MODE_REPLAY) {
        buffer_add(&text,
                   "Enter steps forward. Also: back, turn N, auto, analyze, play, help, quit.");
    } else {
        buffer_add(&text, "Slither. ");
        guide_welcome(&text, &shell->controller);
        buffer_add(&text,
                   "Type \"rules\" for the rules, \"help\" for commands, \"quit\" to leave.");
    }
    print_text(stdout, &shell->style, &text);
}

static void print_unshown(Shell *shell) {
    print_unfolded(stdout, &shell->style, buffer_slice(&shell->unshown));
    buffer_clear(&shell->unshown);
}

/* Each line as a sentence, in red. */
static void write_complaints(Buffer *out, Slice lines) {
    for (Slice line; (line = slice_word(&lines, "\n")).length > 0;) {
        const bool capital = line.at[0] >= 'a' && line.at[0] <= 'z' && !is_digit(line.at[1]);
        buffer_printf(out, "%s%c", ink_switch(INK_BAD),
                      capital ? line.at[0] - 'a' + 'A' : line.at[0]);
        buffer_add_bytes(out, line.at + 1, line.length - 1);
        buffer_printf(out, "%s%s\n", line.at[line.length - 1] == '?' ? "" : ".",
                      ink_switch(INK_PLAIN));
    }
}

static void say_complaints(const Shell *shell, const char *severity, Slice lines) {
    for (Slice line; (line = slice_word(&lines, "\n")).length > 0;) {
        if (shell->line_number == 0) {
            say_note("%s: %.*s", severity, SLICE_ARGS(line));
        } else {
            say_note("line %d: %s: %.*s", shell->line_number, severity, SLICE_ARGS(line));
        }
    }
}

static void print_marked_board(const Shell *shell, int spare_rows) {
    View view;
    view_init(&view, &shell->controller, slice_of(""), true);
    putchar('\n');
    print_board(stdout, &shell->style, &view.scene, &view.status, spare_rows);
    view_destroy(&view);
}

/* On a line of its own, which the terminal folds, so that it is copied as one word. */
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

void display_output(Shell *shell) {
    Controller *controller = &shell->controller;
    Output *output = &controller->output;
    Buffer page = {0};
    if (output->page_has_graph) {
        write_graph(&page, &controller->analysis, controller_rules(controller),
                    shell->style.unicode,
                    shell->in_place ? frame_layout(shell).pane.columns + 1 : shell->style.columns);
    }
    buffer_add(&page, buffer_text(&output->page));
    if (shell->interactive) {
        write_complaints(&output->replies, buffer_slice(&output->warnings));
        write_complaints(&output->replies, buffer_slice(&output->errors));
    }
    shell->stale |= output->board_changed && !output->page_has_graph;
    if (output->code.length > 0) {
        print_code(shell, buffer_text(&output->code));
    }
    if (shell->in_place) {
        window_say(shell, buffer_slice(&output->replies));
        window_open_page(shell, buffer_slice(&page), output->page_at_its_end);
    } else {
        buffer_add(&shell->unshown, buffer_text(&output->events));
        /* What has been seen must never be lost, so moves between bots wait until they are saved.
         */
        if (!shell->interactive || controller->question.answered ||
            (!controller_has_person(controller) && shell->saving.state != AUTOSAVE_DUE)) {
            print_unshown(shell);
        }
        if (output->board_marked && (shell->interactive || controller->listing_moves)) {
            print_marked_board(shell, max_int(count_lines(buffer_slice(&page)) + 2, SPARE_ROWS));
        }
        print_folded(stdout, &shell->style, buffer_slice(&output->replies));
        print_folded(stdout, &shell->style, buffer_slice(&page));
    }
    if (!shell->interactive) {
        say_complaints(shell, "warning", buffer_slice(&output->warnings));
        say_complaints(shell, "error", buffer_slice(&output->errors));
    }
    buffer_destroy(&page);
    output_clear(output);
}

static void print_position(Shell *shell) {
    const Controller *controller = &shell->controller;
    const int turn = turn_of_ply(controller_rules(controller), controller->cursor->node->ply);
    View view;
    Buffer text = {0};
    view_init(&view, controller, slice_of(""), false);
    putchar('\n');
    print_board(stdout, &shell->style, &view.scene, &view.status, SPARE_ROWS);
    if (controller->mode == MODE_REPLAY) {
        move_list_write(&text, controller, turn, turn + TURNS_ON_THE_STRIP, false);
    }
    if (shell->unshown.length > 0 || !shell->interactive) {
        tell_result(&shell->unshown, controller->cursor);
        print_unshown(shell);
    } else {
        tell_latest(&text, controller->cursor, BY_TURNS);
    }
    if (shell->interactive) {
        buffer_add(&text, view.welcoming ? "" : buffer_text(&view.standing));
        buffer_add(&text, controller->finished ? "" : buffer_text(&view.guidance));
    }
    print_text(stdout, &shell->style, &text);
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
        window_draw(shell, slice_of(""), false);
        window_start_line(shell);
    }
    fputs(remark, stdout);
    fflush(stdout);
}

void display_farewell(Shell *shell) {
    const bool was_in_place = shell->in_place;
    shell->controller.finished = true;
    window_close(shell);
    if (was_in_place) {
        display_if_stale(shell);
    }
    print_unshown(shell);
}
