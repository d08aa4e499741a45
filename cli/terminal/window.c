#include "terminal/window.h"

#include "controller/controller.h"
#include "draw/paragraph.h"
#include "os/memory.h"
#include "os/signals.h"
#include "terminal/frame.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define MOUSE_ON "\033[?1000h\033[?1003h\033[?1006h"
#define MOUSE_OFF "\033[?1003l\033[?1000l\033[?1006l"
#define CLEAR "\033[0m\033[r\033[H\033[J"
#define ENTER "\033[?1049h"

/* After Ctrl-Z and fg, this stands until the screen is next drawn. */
#define BUSY "\033[HStill thinking; Ctrl-C hurries it.\r\n"

/* The screen is cleared first, for a terminal that has no alternate one. */
#define LEAVE MOUSE_OFF CLEAR "\033[?1049l"

/* Without wrapping, a row that is too long for a shrinking window spoils no other. */
#define BEGIN_ROWS "\0337\033[?25l\033[?7l"
#define END_ROWS "\033[?7h\0338\033[?25h"

enum { WHEEL_ROWS = 3 };

struct Window {
    Frame frame;
    Buffer messages;
    Page page;
    int rows_shown; /* It is 0 if nothing is known of what the terminal shows. */
    int columns_shown;
    Buffer shown[CANVAS_ROWS];
};

/* ---- The alternate screen, on which only the rows that change are written ---- */

static void write_now(const char *escapes) {
    fputs(escapes, stdout);
    fflush(stdout);
}

void window_forget(const Shell *shell) {
    if (shell->in_place) {
        shell->window->rows_shown = 0;
        for (int y = 0; y < CANVAS_ROWS; y++) {
            buffer_destroy(&shell->window->shown[y]);
        }
    }
}

/* A row is written over, and never erased first, so that it does not flicker. */
static void update_row(Window *window, Buffer *changes, const TerminalStyle *style, int y) {
    char *text = NULL;
    size_t size = 0;
    FILE *row = must_have(open_memstream(&text, &size));
    fprintf(row, "\033[%dH", y + 1);
    if (canvas_print_row(row, style, &window->frame.canvas, y) < style->columns) {
        fputs("\033[K", row);
    }
    must_succeed(fclose(row) == 0);
    if (strcmp(text, whole_text(&window->shown[y])) != 0) {
        buffer_clear(&window->shown[y]);
        buffer_add(&window->shown[y], text);
        buffer_add(changes, text);
    }
    free(text);
}

/* The first typing row is Readline's, so it is left alone, and the cursor stays put. */
static void show_frame(const Shell *shell) {
    Window *window = shell->window;
    const int rows = window->frame.layout.rows;
    const int first_typing_row = rows - TYPING_ROWS;
    if (rows != window->rows_shown || shell->style.columns != window->columns_shown) {
        window_forget(shell);
        window->rows_shown = rows;
        window->columns_shown = shell->style.columns;
        printf(CLEAR "\033[%d;%dr\033[%dH", first_typing_row + 1, rows, first_typing_row + 1);
    }
    Buffer changes = {0};
    for (int y = 0; y < rows; y++) {
        if (y != first_typing_row) {
            update_row(window, &changes, &shell->style, y);
        }
    }
    if (changes.length > 0) {
        printf(BEGIN_ROWS "%s" END_ROWS, whole_text(&changes));
    }
    fflush(stdout);
    buffer_destroy(&changes);
}

void window_start_line(const Shell *shell) {
    if (shell->in_place && shell->window->rows_shown > 0) {
        const int rows = shell->window->rows_shown;
        buffer_clear(&shell->window->shown[rows - 1]); /* A long line may have run into it. */
        printf("\033[%dH\033[K", rows - TYPING_ROWS + 1);
        fflush(stdout);
    }
}

void window_report_mouse(const Shell *shell, bool on) {
    if (shell->in_place && shell->mouse) {
        write_now(on ? MOUSE_ON : MOUSE_OFF);
    }
}

/* ---- What the window shows ---- */

void window_open(Shell *shell) {
    shell->window = allocate(sizeof *shell->window);
    say_copy_to(&shell->window->messages, false);
}

static void set_in_place(Shell *shell, bool in_place) {
    Window *window = shell->window;
    if (in_place && !shell->in_place) {
        write_now(ENTER);
        signal_write_round_suspension(LEAVE, ENTER BUSY);
    } else if (!in_place && shell->in_place) {
        window_close_page(shell);
        signal_write_round_suspension(NULL, NULL);
        write_now(LEAVE);
        window_forget(shell);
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
    if (!frame_draw(&window->frame, shell, typed, whole_slice(&window->messages), &window->page)) {
        window->page = (Page){.text = window->messages};
        window->messages = (Buffer){0};
        frame_draw(&window->frame, shell, typed, slice_of(""), &window->page);
    }
    show_frame(shell);
}

void window_open_page(const Shell *shell, const Output *output) {
    if (shell->in_place && output->page.length > 0) {
        Page *page = &shell->window->page;
        window_close_page(shell);
        buffer_add(&page->text, whole_text(&output->page));
        page->needs_board = output->board_marked;
        if (output->page_at_its_end) {
            scroll_page(shell, INT_MAX / 2);
        }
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
