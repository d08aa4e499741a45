#include "shell/window.h"

#include "shell/frame.h"
#include "system/say.h"
#include "system/signals.h"
#include "view/full_screen.h"

#include <signal.h>
#include <stdlib.h>

struct Window {
    FullScreen screen;
    Frame frame;
    FILE *messages; /* writes to the next two */
    char *message_text;
    size_t message_size;
    Buffer page;
    int page_top;
};

static Slice messages_of(Window *window) {
    return fflush(window->messages) == 0 ? (Slice){window->message_text, (int)window->message_size}
                                         : slice_of("Out of memory.\n");
}

void window_open(Shell *shell) {
    Window *window = calloc(1, sizeof *window);
    FILE *messages = window ? open_memstream(&window->message_text, &window->message_size) : NULL;
    if (!messages) {
        free(window);
        return;
    }
    window->messages = messages;
    shell->window = window;
    say_copy_to(messages, false);
}

static void set_in_place(Shell *shell, bool in_place) {
    Window *window = shell->window;
    if (in_place && !shell->in_place) {
        full_screen_enter();
    } else if (!in_place && shell->in_place) {
        window_close_page(shell);
        full_screen_leave(&window->screen);
        printf("%.*s", SLICE_ARGS(messages_of(window)));
    }
    if (!in_place) {
        rewind(window->messages);
    }
    shell->stale |= in_place != shell->in_place;
    shell->in_place = in_place;
    shell->out = in_place ? window->messages : stdout;
    say_copy_to(in_place ? window->messages : NULL, in_place);
}

void window_close(Shell *shell) {
    Window *window = shell->window;
    if (window) {
        set_in_place(shell, false);
        fclose(window->messages);
        free(window->message_text);
        free(window);
        shell->window = NULL;
    }
}

void window_fit(Shell *shell) {
    terminal_measure(&shell->style, stdout);
    if (shell->window) {
        set_in_place(shell, frame_layout(shell).fits);
    }
}

/* What was said after the first `kept` bytes becomes the page. */
static void open_page(Window *window, int kept) {
    const Slice text = slice_skip(messages_of(window), kept);
    buffer_clear(&window->page);
    buffer_add_bytes(&window->page, text.at, text.length);
    window->page_top = 0;
    fseek(window->messages, kept, SEEK_SET);
}

void window_draw(Shell *shell, Slice typed, bool asking) {
    if (!shell->in_place) {
        return;
    }
    Window *window = shell->window;
    const FrameLayout layout = frame_layout(shell);
    if (messages_of(window).length > 0 &&
        frame_message_rows(shell, messages_of(window)) > layout.messages.rows) {
        open_page(window, 0);
    }
    if (signal_take(SIGCONT)) {
        window_forget(shell);
    }
    frame_draw(&window->frame, shell,
               (FrameText){messages_of(window), buffer_slice(&window->page), window->page_top,
                           typed, asking});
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

void window_clear_messages(const Shell *shell) {
    if (shell->in_place) {
        rewind(shell->window->messages);
    }
}

bool window_run_paged(Shell *shell, Action *run, Slice argument) {
    if (!shell->in_place) {
        return run(shell, argument);
    }
    const int said = messages_of(shell->window).length;
    const int columns = shell->style.columns;
    shell->style.columns = frame_layout(shell).pane.columns + 1; /* printers leave the last empty */
    const bool ok = run(shell, argument);
    shell->style.columns = columns;
    if (ok) {
        open_page(shell->window, said);
        choice_reset(&shell->choice, shell_game(shell)); /* so that Enter turns the page */
    }
    return ok;
}

bool window_scroll_page(const Shell *shell, int rows) {
    if (!shell->in_place) {
        return false;
    }
    Window *window = shell->window;
    const FrameLayout layout = frame_layout(shell);
    const int hidden =
        text_box_rows(&shell->style, buffer_slice(&window->page), layout.pane.columns) -
        frame_page_rows(layout);
    const int before = min_int(window->page_top, max_int(hidden, 0));
    window->page_top = clamp_int(before + rows, 0, max_int(hidden, 0));
    return window->page_top != before;
}

bool window_turn_page(Shell *shell) {
    const bool open = shell->in_place && shell->window->page.length > 0;
    if (open && !window_scroll_page(shell, frame_page_rows(frame_layout(shell)))) {
        window_close_page(shell);
    }
    return open;
}

void window_close_page(Shell *shell) {
    if (shell->in_place) {
        buffer_destroy(&shell->window->page);
    }
    shell->listing_moves = false;
}

const char *window_button_at(const Shell *shell, int x, int y) {
    return shell->in_place ? buttons_line_at(&shell->window->frame.buttons, x, y) : NULL;
}

Space window_space_at(const Shell *shell, int x, int y) {
    return shell->in_place ? canvas_space_at(&shell->window->frame.canvas, x, y) : NOWHERE;
}
