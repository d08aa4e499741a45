#include "terminal/window.h"

#include "controller/controller.h"
#include "draw/paragraph.h"
#include "os/memory.h"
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
    Page page;
};

void window_open(Shell *shell) {
    shell->window = allocate(sizeof *shell->window);
    say_copy_to(&shell->window->messages, false);
}

static void set_in_place(Shell *shell, bool in_place) {
    Window *window = shell->window;
    if (in_place && !shell->in_place) {
        full_screen_enter();
    } else if (!in_place && shell->in_place) {
        window_close_page(shell);
        full_screen_leave(&window->screen);
        print_unfolded(stdout, &shell->style, whole_slice(&window->messages));
    }
    if (!in_place) {
        buffer_clear(&window->messages);
    }
    shell->stale |= in_place != shell->in_place;
    shell->in_place = in_place;
    say_copy_to(in_place ? &window->messages : NULL, in_place);
}

/* Scrolls by that many rows, as far as the page goes, and says whether it moved. */
static bool scroll_page(const Shell *shell, int rows) {
    Page *page = &shell->window->page;
    const Box box = frame_page_box(frame_layout(shell), page);
    const int hidden = max_int(folded_rows(whole_slice(&page->text), box.columns) - box.rows, 0);
    const int before = min_int(page->top, hidden);
    page->top = clamp_int(before + rows, 0, hidden);
    return page->top != before;
}

void window_draw(Shell *shell, Slice typed) {
    if (!shell->in_place) {
        return;
    }
    Window *window = shell->window;
    if (signal_take(SIGCONT)) {
        window_forget(shell);
    }
    if (!frame_draw(&window->frame, shell,
                    (FrameText){whole_slice(&window->messages), &window->page, typed})) {
        window->page = (Page){.text = window->messages};
        window->messages = (Buffer){0};
        frame_draw(&window->frame, shell, (FrameText){slice_of(""), &window->page, typed});
    }
    full_screen_show(&window->screen, &shell->style, &window->frame.canvas,
                     window->frame.layout.rows);
}

void window_open_page(const Shell *shell, const Output *output) {
    if (shell->in_place && output->page.length > 0) {
        Page *page = &shell->window->page;
        window_close_page(shell);
        buffer_add(&page->text, whole_text(&output->page));
        page->needs_board = output->board_marked;
        scroll_page(shell, output->page_at_its_end ? INT_MAX / 2 : 0);
    }
}

bool window_turn_page(const Shell *shell) {
    const bool is_open = shell->in_place && shell->window->page.text.length > 0;
    if (is_open && !scroll_page(shell, frame_layout(shell).panel.rows - 1)) {
        window_close_page(shell);
    }
    return is_open;
}

void window_close_page(const Shell *shell) {
    if (shell->in_place) {
        buffer_destroy(&shell->window->page.text);
        shell->window->page = (Page){0};
    }
}

static int rows_scrolled(const Shell *shell, GestureKind kind) {
    const int page = frame_layout(shell).panel.rows - 1;
    switch (kind) {
    case GESTURE_PAGE_UP:
        return -page;
    case GESTURE_PAGE_DOWN:
        return page;
    case GESTURE_WHEEL_UP:
        return -WHEEL_ROWS;
    case GESTURE_WHEEL_DOWN:
        return WHEEL_ROWS;
    default:
        return 0;
    }
}

/* Returns the command that a gesture stands for, or NULL. */
static const char *line_for(const Shell *shell, Gesture gesture) {
    if (gesture.kind == GESTURE_CLICK) {
        return frame_button_at(&shell->window->frame, gesture.x, gesture.y);
    }
    if (controller_mode(shell->controller) != MODE_REPLAY ||
        controller_is_asking(shell->controller)) {
        return NULL;
    }
    if (gesture.kind == GESTURE_HOME) {
        return "start";
    }
    return gesture.kind == GESTURE_END ? "end" : NULL;
}

GestureResult window_take_gesture(const Shell *shell, Gesture gesture) {
    if (!shell->in_place) {
        return (GestureResult){0};
    }
    if (rows_scrolled(shell, gesture.kind) != 0) {
        return (GestureResult){.redraw = scroll_page(shell, rows_scrolled(shell, gesture.kind))};
    }
    if (line_for(shell, gesture)) {
        return (GestureResult){.line = line_for(shell, gesture)};
    }
    const Space space = frame_space_at(&shell->window->frame, gesture.x, gesture.y);
    if (gesture.kind == GESTURE_HOVER) {
        return (GestureResult){.redraw = controller_point(shell->controller, space)};
    }
    window_clear_messages(shell);
    window_close_page(shell);
    if (gesture.kind == GESTURE_CLICK) {
        controller_click(shell->controller, space, true);
    } else if (gesture.kind == GESTURE_LEFT || gesture.kind == GESTURE_RIGHT) {
        controller_arrow(shell->controller, gesture.kind == GESTURE_RIGHT ? 1 : -1);
    }
    return (GestureResult){.acted = true};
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
