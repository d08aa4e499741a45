#include "terminal/prompt.h"

#include "draw/paragraph.h"
#include "os/signals.h"
#include "os/stdin_queue.h"
#include "os/xdg.h"
#include "terminal/display.h"
#include "terminal/frame.h"
#include "terminal/window.h"

#include <readline/history.h>
#include <readline/readline.h>
#include <signal.h>
#include <stdio.h>

/* These are in milliseconds. No hand follows Enter with another key as fast as a paste does. */
enum { SIGNAL_CHECK_EVERY = 500, PASTE_PACE = 10 };
enum { HISTORY_LINES = 500, LONGEST_PROMPT_NAME = 16, DELETE = 127 };

/* Readline crashes in a window that is smaller than its prompt. */
enum { FEWEST_ROWS = 2, FEWEST_COLUMNS = 20 };

/* Readline's callbacks take no argument of ours, so what they share is here. */
static struct {
    Shell *shell;
    char *history_path;
    Typed typed;
    char *half_typed; /* A click broke this line off, and it comes back at the next prompt. */
} prompt;

/* ---- Readline ---- */

static int next_key(FILE *unused) {
    (void)unused;
    return stdin_queue_take();
}

/* Where boards scroll, the mouse may still report what it did while they were in place. */
static Gesture next_gesture(void) {
    if (!prompt.shell->window) {
        return (Gesture){0};
    }
    const Gesture gesture = gesture_peek();
    return prompt.shell->in_place || gesture_is_mouse(gesture) ? gesture : (Gesture){0};
}

/* Readline must not take a gesture for the rest of a key that it has begun to read. */
static bool text_comes_within(int milliseconds) {
    return stdin_queue_wait(milliseconds) && next_gesture().kind == GESTURE_NONE;
}

static int key_is_waiting(void) {
    return text_comes_within(rl_set_keyboard_input_timeout(-1) / 1000);
}

/* Without the file, the history simply does not outlast the run. */
static void open_history(void) {
    stifle_history(HISTORY_LINES);
    prompt.history_path = state_path_for_writing("history");
    FILE *file = prompt.history_path ? fopen(prompt.history_path, "a") : NULL;
    if (file && fclose(file) == 0) {
        history_truncate_file(prompt.history_path, HISTORY_LINES);
        read_history(prompt.history_path);
    }
}

static void remember(const char *line) {
    const HIST_ENTRY *last = history_get(history_base + history_length - 1);
    if (slice_trim(slice_of(line)).length == 0 || strpbrk(line, "\r\n") ||
        controller_is_asking(prompt.shell->controller) || (last && strcmp(last->line, line) == 0)) {
        return;
    }
    add_history(line);
    if (prompt.history_path) {
        append_history(1, prompt.history_path);
    }
}

void prompt_open(Shell *shell) {
    prompt.shell = shell;
    open_history();
    rl_readline_name = "slither";
    rl_change_environment = rl_catch_signals = rl_catch_sigwinch = 0;
    rl_getc_function = next_key;
    rl_input_available_hook = key_is_waiting;
    rl_initialize();
    signal_catch(SIGINT);
    signal_catch(SIGWINCH);
}

void prompt_close(void) {
    free(prompt.history_path);
    free(prompt.half_typed);
    prompt.history_path = prompt.half_typed = NULL;
    prompt.shell = NULL;
}

static void on_line(char *line) {
    prompt.typed = (Typed){line ? TYPED_LINE : TYPED_END, line};
    rl_callback_handler_remove();
    if (line) {
        remember(line);
    } else if (!terminal_is_capable(stdout)) {
        putchar('\n'); /* On other terminals, Readline ends the line as it leaves paste mode. */
    }
}

/* Leaves any search, count or half-typed key. The next line starts afresh, and in insert mode. */
static void abandon_line(TypedKind why) {
    rl_free_line_state();
    rl_callback_sigcleanup();
    rl_set_keymap_from_edit_mode();
    rl_crlf();
    rl_callback_handler_remove();
    prompt.typed.kind = why;
}

/* ---- The screen ---- */

static void measure_for_readline(void) {
    int rows = 0;
    int columns = 0;
    rl_reset_screen_size();
    rl_get_screen_size(&rows, &columns);
    if (rows < FEWEST_ROWS || columns < FEWEST_COLUMNS) {
        rl_set_screen_size(max_int(rows, FEWEST_ROWS), max_int(columns, FEWEST_COLUMNS));
    }
}

static void draw(void) {
    window_draw(prompt.shell, (Slice){rl_line_buffer, rl_end});
}

/* Makes the screen ready for a prompt, under the board or after it. */
static void prepare_screen(void) {
    Shell *shell = prompt.shell;
    display_if_stale(shell);
    if (shell->window) {
        window_draw(shell, slice_of(""));
        window_start_line(shell);
        window_report_mouse(shell, true);
        rl_variable_bind("horizontal-scroll-mode", shell->in_place ? "on" : "off");
    }
    fflush(stdout);
    measure_for_readline();
}

static void repaint(void) {
    rl_clear_visible_line();
    window_forget(prompt.shell);
    prepare_screen();
    rl_forced_update_display();
    draw();
}

/* ---- Input ---- */

static bool is_within_key(void) {
    return RL_ISSTATE(RL_STATE_ISEARCH | RL_STATE_NSEARCH | RL_STATE_MULTIKEY |
                      RL_STATE_NUMERICARG);
}

/* Returns the text that is waiting, up to the first key that is a command to Readline. */
static Slice waiting_text(void) {
    Slice text = stdin_queue_peek();
    for (int i = 0; i < text.length; i++) {
        const unsigned char byte = (unsigned char)text.at[i];
        if (byte == DELETE || (byte < ' ' && byte != '\t' && byte != '\r' && byte != '\n')) {
            text.length = i;
        }
    }
    return text;
}

/*
 * Not every terminal marks a paste. Lines that come in one burst are put into the line being
 * edited, as Readline does with a marked paste, and only the last line end counts as Enter.
 */
static bool take_burst(void) {
    Slice text = waiting_text();
    if (is_within_key() || slice_find(text, "\r\n") == text.length) {
        return false;
    }
    stdin_queue_extend(PASTE_PACE);
    text = waiting_text();
    Slice rest = text;
    if (rl_end == 0 && slice_word(&rest, " \t\r\n").length == 0) {
        return false; /* Enter is being held down. */
    }
    if (slice_equal(text, slice_of("\r\n"))) {
        stdin_queue_skip(1);
        return false;
    }
    rest = slice_skip(text, slice_find(text, "\r\n"));
    if (rest.length == 1 || slice_equal(rest, slice_of("\r\n"))) {
        return false;
    }
    if (text.at[text.length - 1] == '\n') {
        text.length--;
    }
    if (text.at[text.length - 1] == '\r') {
        text.length--;
    }
    char *lines = must_have(strndup(text.at, (size_t)text.length));
    rl_insert_text(lines);
    free(lines);
    stdin_queue_skip(text.length);
    if (waiting_text().length == 0) {
        rl_redisplay();
    }
    return true;
}

static void take_gesture(Gesture gesture) {
    stdin_queue_skip(gesture.bytes);
    const GestureResult result = window_take_gesture(prompt.shell, gesture);
    if (result.line || result.acted) {
        if (!prompt.half_typed && rl_end > 0 && !controller_is_asking(prompt.shell->controller)) {
            prompt.half_typed = copy_text(rl_line_buffer);
        }
        abandon_line(TYPED_GESTURE);
        if (result.line) {
            prompt.typed = (Typed){TYPED_LINE, copy_text(result.line)};
        }
    } else if (result.redraw) {
        draw();
    }
}

static void take_input(void) {
    const Gesture gesture = next_gesture();
    const bool in_place = prompt.shell->in_place;

    /* Keys are Readline's wherever there is something to edit. In vi's mode, so is Esc. */
    const bool is_editing = rl_end > 0 || is_within_key();
    if (gesture_is_mouse(gesture) || (gesture.kind != GESTURE_NONE && !is_editing)) {
        take_gesture(gesture);
    } else if (in_place && !is_editing && slice_is(stdin_queue_peek(), "\033") &&
               rl_get_keymap() == emacs_standard_keymap) {
        stdin_queue_skip(1);
        abandon_line(TYPED_CANCELLED);
    } else if (in_place && slice_starts(stdin_queue_peek(), "\f")) {
        stdin_queue_skip(1);
        repaint();
    } else if (!take_burst()) {
        rl_callback_read_char();
        if (prompt.typed.kind == TYPED_NOTHING && !text_comes_within(0)) {
            draw();
        }
    }
}

static void await_input(void) {
    const bool is_ready = signal_ending() == 0 && stdin_queue_wait(SIGNAL_CHECK_EVERY);
    if (signal_ending() != 0) {
        abandon_line(TYPED_END);
    } else if (signal_take(SIGINT)) {
        abandon_line(TYPED_CANCELLED);
    } else if (signal_take(SIGTSTP)) {
        rl_cleanup_after_signal();
        signal_suspend();
        rl_reset_after_signal();
        repaint();
    } else if (signal_take(SIGWINCH)) {
        repaint();
    } else if (is_ready) {
        take_input();
    }
}

/* ---- The prompt's text ---- */

static void write_question(FILE *out, const Shell *shell, const View *view) {
    const Slice question = slice_word(&(Slice){view->task.data, view->task.length}, "\n");
    if (question_fits_prompt(shell, view)) {
        fprintf(out, "%.*s ", SLICE_ARGS(question));
    } else if (!shell->in_place) {
        print_folded(stdout, &shell->style, question);
    }
    fputs(view->usual_answer == ANSWER_YES ? "[Y/n] " : "[y/N] ", out);
}

/* Readline takes what stands between these two bytes to have no width. */
static void write_pen(FILE *out, const TerminalStyle *style, Pen pen) {
    if (style->colour) {
        fputc(RL_PROMPT_START_IGNORE, out);
        print_pen(out, style, pen);
        fputc(RL_PROMPT_END_IGNORE, out);
    }
}

static void write_name(FILE *out, const TerminalStyle *style, const View *view) {
    static const char *const of_mode[] = {[MODE_PLAY] = "game over",
                                          [MODE_REPLAY] = "replay",
                                          [MODE_REVIEW] = "review",
                                          [MODE_EXERCISE] = ""};
    Slice name = slice_of(of_mode[view->mode]);
    Pen pen = PEN_STRONG;
    const bool takes_move = view->mode == MODE_PLAY || view->stage == STAGE_MOVING;
    for (Player colour = ORANGE; takes_move && colour < NOBODY; colour++) {
        const PlayerStatus *player = &view->status.players[colour];
        if (player->to_act) {
            name = slice_cut(slice_of(player->name), LONGEST_PROMPT_NAME);
            pen = player->has_colour ? pen_for(PEN_ORANGE, colour) : PEN_STRONG;
        }
    }
    write_pen(out, style, pen);
    fprintf(out, "%.*s>", SLICE_ARGS(name));
    write_pen(out, style, PEN_PLAIN);
    fputc(' ', out);
}

static void begin_line(void) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = must_have(open_memstream(&text, &size));
    View view;
    shell_view(&view, prompt.shell, false);
    if (view.stage == STAGE_QUESTION) {
        write_question(out, prompt.shell, &view);
    } else {
        write_name(out, &prompt.shell->style, &view);
    }
    must_succeed(fclose(out) == 0);
    rl_callback_handler_install(text, on_line);
    if (prompt.half_typed && view.stage != STAGE_QUESTION) {
        rl_insert_text(prompt.half_typed);
        rl_redisplay();
        free(prompt.half_typed);
        prompt.half_typed = NULL;
    }
    view_destroy(&view);
    free(text);
}

Typed prompt_read(void) {
    signal_catch(SIGTSTP);
    signal_take(SIGINT);
    prepare_screen();
    prompt.typed = (Typed){0};
    begin_line();
    while (prompt.typed.kind == TYPED_NOTHING) {
        await_input();
    }
    signal_suspend_at_once();
    window_report_mouse(prompt.shell, false);
    window_start_line(prompt.shell);
    if (prompt.typed.kind != TYPED_GESTURE) {
        window_clear_messages(prompt.shell);
    }
    return prompt.typed;
}
