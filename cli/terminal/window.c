#include "terminal/window.h"

#include "controller/controller.h"
#include "draw/paragraph.h"
#include "os/signals.h"
#include "terminal/frame.h"
#include "terminal/full_screen.h"

#include <signal.h>
#include <stdlib.h>

enum { WHEEL_ROWS = 3 };

struct Window {
    FullScreen screen;
    Frame frame;
    Buffer messages;
    Buffer page;
    int page_top;
};

void window_open(Shell *shell) {
    shell->window = calloc(1, sizeof *shell->window);
    say_copy_to(shell->window ? &shell->window->messages : NULL, false);
}

static void set_in_place(Shell *shell, bool in_place) {
    Window *window = shell->window;
    if (in_place && !shell->in_place) {
        full_screen_enter();
    } else if (!in_place && shell->in_place) {
        window_close_page(shell);
        full_screen_leave(&window->screen);
        print_unfolded(stdout, &shell->style, buffer_slice(&window->messages));
    }
    if (!in_place) {
        buffer_clear(&window->messages);
    }
    shell->stale |= in_place != shell->in_place;
    shell->in_place = in_place;
    shell->controller.board_input = !in_place      ? BOARD_TYPED_AT
                                    : shell->mouse ? BOARD_WITH_POINTER
                                                   : BOARD_WITH_ARROWS;
    say_copy_to(in_place ? &window->messages : NULL, in_place);
}

void window_close(Shell *shell) {
    if (shell->window) {
        set_in_place(shell, false);
        buffer_destroy(&shell->window->messages);
        free(shell->window);
        shell->window = NULL;
    }
}

void window_fit(Shell *shell) {
    terminal_measure(&shell->style, stdout);
    if (shell->window) {
        set_in_place(shell, frame_layout(shell).fits);
    }
}

void window_draw(Shell *shell, Slice typed, bool asking) {
    if (!shell->in_place) {
        return;
    }
    Window *window = shell->window;
    const FrameLayout layout = frame_layout(shell);
    if (window->messages.length > 0 &&
        frame_message_rows(shell, buffer_slice(&window->messages)) > layout.messages.rows) {
        window_open_page(shell, buffer_slice(&window->messages), false);
        buffer_clear(&window->messages);
    }
    if (signal_take(SIGCONT)) {
        window_forget(shell);
    }
    frame_draw(&window->frame, shell,
               (FrameText){buffer_slice(&window->messages), buffer_slice(&window->page),
                           window->page_top, typed, asking});
    full_screen_show(&window->screen, &shell->style, &window->frame.canvas, layout.rows);
}

void window_forget(const Shell *shell) {
    if (shell->in_place) {
        full_screen_forget(&shell->window->screen);
    }
}

void window_start_line(const Shell *shell) {
    if (shell->in_place) {
        full_screen_start_line(&shell->window->screen);
    }
}

void window_report_mouse(const Shell *shell, bool on) {
    if (shell->in_place && shell->mouse) {
        full_screen_report_mouse(on);
    }
}

void window_say(const Shell *shell, Slice text) {
    if (shell->in_place) {
        buffer_add_bytes(&shell->window->messages, text.at, text.length);
    }
}

void window_clear_messages(const Shell *shell) {
    if (shell->in_place) {
        buffer_clear(&shell->window->messages);
    }
}

/* By that many rows, as far as the page goes. Says whether it moved. */
static bool scroll_page(const Shell *shell, int rows) {
    Window *window = shell->window;
    const FrameLayout layout = frame_layout(shell);
    const int hidden = max_int(canvas_text(NULL, layout.pane, buffer_slice(&window->page), 0) -
                                   frame_page_rows(layout),
                               0);
    const int before = min_int(window->page_top, hidden);
    window->page_top = clamp_int(before + rows, 0, hidden);
    return window->page_top != before;
}

void window_open_page(Shell *shell, Slice text, bool at_its_end) {
    if (shell->in_place && text.length > 0) {
        buffer_clear(&shell->window->page);
        buffer_add_bytes(&shell->window->page, text.at, text.length);
        shell->window->page_top = 0;
        scroll_page(shell, at_its_end ? INT_MAX / 2 : 0);
        if (!shell->controller.question.answered) { /* so that Enter turns the page */
            choice_reset(&shell->controller.choice, controller_game(&shell->controller));
        }
    }
}

bool window_turn_page(Shell *shell) {
    const bool open = shell->in_place && shell->window->page.length > 0;
    if (open && !scroll_page(shell, frame_page_rows(frame_layout(shell)))) {
        window_close_page(shell);
        controller_unpick(&shell->controller);
    }
    return open;
}

void window_close_page(const Shell *shell) {
    if (shell->in_place) {
        buffer_destroy(&shell->window->page);
    }
}

static int rows_scrolled(const Shell *shell, GestureKind kind) {
    const int page = frame_page_rows(frame_layout(shell));
    return kind == GESTURE_PAGE_UP      ? -page
           : kind == GESTURE_PAGE_DOWN  ? page
           : kind == GESTURE_WHEEL_UP   ? -WHEEL_ROWS
           : kind == GESTURE_WHEEL_DOWN ? WHEEL_ROWS
                                        : 0;
}

GestureResult window_take_gesture(Shell *shell, Gesture gesture, bool asking) {
    static const char *const replay_lines[GESTURE_HOVER + 1] = {
        [GESTURE_LEFT] = "back",
        [GESTURE_RIGHT] = "next",
        [GESTURE_HOME] = "start",
        [GESTURE_END] = "end",
    };
    Controller *controller = &shell->controller;
    if (!shell->in_place) {
        return (GestureResult){0};
    }
    const Frame *frame = &shell->window->frame;
    const Space space = canvas_space_at(&frame->canvas, gesture.x, gesture.y);
    const char *button =
        gesture.kind == GESTURE_CLICK ? frame_button_at(frame, gesture.x, gesture.y) : NULL;
    if (rows_scrolled(shell, gesture.kind) != 0) {
        return (GestureResult){.redraw = scroll_page(shell, rows_scrolled(shell, gesture.kind))};
    }
    if (button || asking || (controller->mode == MODE_REPLAY && !gesture_is_mouse(gesture))) {
        return (GestureResult){.line = button || asking ? button : replay_lines[gesture.kind]};
    }
    if (gesture.kind == GESTURE_HOVER || !controller_takes_picks(controller)) {
        return (GestureResult){.redraw = controller_point(controller, space)};
    }
    window_clear_messages(shell);
    if (gesture.kind == GESTURE_CLICK) {
        controller_click(controller, space, true);
    } else if (gesture.kind == GESTURE_LEFT || gesture.kind == GESTURE_RIGHT) {
        controller_pick(controller, gesture.kind == GESTURE_RIGHT ? 1 : -1);
    }
    const bool acted = controller->output.board_changed || controller->question.answered ||
                       controller->output.errors.length > 0;
    if (acted) {
        window_close_page(shell);
    } else {
        window_say(shell, buffer_slice(&controller->output.replies));
        output_clear(&controller->output);
    }
    return (GestureResult){.redraw = true, .acted = acted};
}
