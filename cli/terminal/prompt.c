#include "terminal/prompt.h"

#include "base/utf8.h"
#include "controller/controller.h"
#include "controller/view.h"
#include "draw/ink.h"
#include "os/signals.h"
#include "os/stdin_queue.h"
#include "os/xdg.h"
#include "terminal/display.h"
#include "terminal/window.h"

#include <readline/history.h>
#include <readline/readline.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

/* In milliseconds. No hand follows Enter with another key as fast as a paste does. */
enum { SIGNAL_CHECK_EVERY = 500, PASTE_PACE = 10 };

enum { HISTORY_LINES = 500, ROOM_TO_ANSWER = 16 };

/* Readline crashes in a window that is smaller than its prompt. */
enum { FEWEST_ROWS = 2, FEWEST_COLUMNS = 20 };

typedef enum { READING, READ_LINE, READ_GESTURE, READ_CANCELLED, READ_END } Reading;

/* Readline's callbacks take no argument of ours. */
static struct {
    Shell *shell;
    char *history_path;
    bool asking;
    bool ended;
    Reading reading;
    char *line;
    int last_key;
    bool more_follows; /* the last line was not the last of its burst */
    bool burst_has_text;
} prompt;

static bool has_several_lines(Slice text) {
    text = slice_skip(text, slice_find(text, "\r\n"));
    return slice_word(&text, "\r\n").length > 0 && text.length > 0;
}

static int next_key(FILE *unused) {
    (void)unused;
    /* A pasted tab parts a table's cells, and completes nothing. Between a paste's brackets,
     * Readline is reading on by itself and knows that. */
    while (!RL_ISSTATE(RL_STATE_MOREINPUT) && slice_starts(stdin_queue_peek(), "\t") &&
           stdin_queue_peek().length > 1 &&
           (prompt.more_follows || has_several_lines(stdin_queue_peek()))) {
        stdin_queue_take();
        rl_insert_text("\t");
    }
    prompt.last_key = stdin_queue_take();
    return prompt.last_key;
}

static bool in_place(void) {
    return prompt.shell && prompt.shell->in_place;
}

/* Where boards scroll, the mouse may still report what it did while they were in place. */
static Gesture next_gesture(void) {
    const Gesture gesture = prompt.shell && prompt.shell->window ? gesture_peek() : (Gesture){0};
    return in_place() || gesture_is_mouse(gesture) ? gesture : (Gesture){0};
}

/* A gesture is no part of a paste, nor of a key that Readline has begun to read. */
static bool text_comes_within(int milliseconds) {
    return stdin_queue_wait(milliseconds) && next_gesture().kind == GESTURE_NONE;
}

static int key_is_waiting(void) {
    return text_comes_within(rl_set_keyboard_input_timeout(-1) / 1000);
}

static void open_history(void) {
    stifle_history(HISTORY_LINES);
    prompt.history_path = state_path_for_writing("history");
    FILE *file = prompt.history_path ? fopen(prompt.history_path, "a") : NULL;
    /* Without the file, the history simply does not outlast the run. */
    if (file && fclose(file) == 0) {
        history_truncate_file(prompt.history_path, HISTORY_LINES);
        read_history(prompt.history_path);
    }
}

void prompt_open(Shell *shell) {
    prompt.shell = shell;
    signal_catch(SIGINT);
    open_history();
}

void prompt_close(void) {
    free(prompt.history_path);
    prompt.history_path = NULL;
    prompt.shell = NULL;
}

const Shell *prompt_shell(void) {
    return prompt.shell;
}

bool prompt_is_asking(void) {
    return prompt.asking;
}

/* At the first reading, since a question can come before the prompt is open. */
static void start_readline(void) {
    rl_readline_name = "slither";
    rl_change_environment = rl_catch_signals = rl_catch_sigwinch = 0;
    rl_getc_function = next_key;
    rl_input_available_hook = key_is_waiting;
    rl_initialize();
    signal_catch(SIGINT);
    signal_catch(SIGWINCH);
    signals_catch_endings();
}

static void take_line(char *line) {
    prompt.line = line;
    prompt.reading = line ? READ_LINE : READ_END;
    rl_callback_handler_remove();
    if (!line && !terminal_is_capable(stdout)) {
        putchar('\n'); /* elsewhere Readline ends the line as it leaves paste mode */
    }
}

/* Leaves any search, count or half-typed key. The next line starts afresh, and in insert mode. */
static void abandon_line(Reading why) {
    rl_free_line_state();
    rl_callback_sigcleanup();
    rl_set_keymap_from_edit_mode();
    rl_crlf();
    rl_callback_handler_remove();
    prompt.reading = why;
}

static void note_burst(void) {
    if (prompt.last_key == '\r' && stdin_queue_wait(PASTE_PACE) &&
        slice_starts(stdin_queue_peek(), "\n")) {
        stdin_queue_take();
    }
    prompt.burst_has_text = (prompt.burst_has_text && prompt.more_follows) || prompt.line[0];
    prompt.more_follows = text_comes_within(PASTE_PACE);
    Slice waiting = stdin_queue_peek();
    prompt.burst_has_text |= slice_word(&waiting, " \r\n").length > 0;
}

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
    if (in_place()) {
        window_draw(prompt.shell, (Slice){rl_line_buffer, rl_end}, prompt.asking);
    }
}

/* Makes ready for a prompt, under the board or after it. */
static void prepare_screen(void) {
    Shell *shell = prompt.shell;
    if (shell && shell->window) {
        display_if_stale(shell);
        window_draw(shell, slice_of(""), prompt.asking);
        window_start_line(shell);
        window_report_mouse(shell, true);
        rl_variable_bind("horizontal-scroll-mode", shell->in_place ? "on" : "off");
    }
    fflush(stdout);
    measure_for_readline();
}

static void repaint(void) {
    rl_clear_visible_line();
    if (prompt.shell) {
        window_forget(prompt.shell);
    }
    prepare_screen();
    rl_forced_update_display();
    draw();
}

/* Keys are Readline's wherever there is something to edit. */
static bool is_for_board(Gesture gesture) {
    const bool editing = rl_end > 0 || RL_ISSTATE(RL_STATE_ISEARCH | RL_STATE_NSEARCH |
                                                  RL_STATE_MULTIKEY | RL_STATE_NUMERICARG);
    return gesture_is_mouse(gesture) || (gesture.kind != GESTURE_NONE && !editing);
}

/* On an empty line it would only swallow the next key. In vi's mode it has a use. */
static bool is_lone_escape(void) {
    return slice_is(stdin_queue_peek(), "\033") && rl_get_keymap() == emacs_standard_keymap &&
           is_for_board((Gesture){.kind = GESTURE_LEFT});
}

static void take_input(void) {
    const Gesture gesture = next_gesture();
    if (is_for_board(gesture)) {
        stdin_queue_skip(gesture.length);
        const GestureResult result = window_take_gesture(prompt.shell, gesture, prompt.asking);
        if (result.line || result.acted) {
            prompt.line = result.line ? strdup(result.line) : NULL;
            abandon_line(prompt.line || result.acted ? READ_GESTURE : READ_CANCELLED);
        } else if (result.redraw) {
            draw();
        }
    } else if (in_place() && is_lone_escape()) {
        stdin_queue_skip(1);
        window_close_page(prompt.shell);
        controller_unpick(&prompt.shell->controller);
        draw();
    } else if (in_place() && slice_starts(stdin_queue_peek(), "\f")) {
        stdin_queue_skip(1);
        repaint();
    } else {
        rl_callback_read_char();
        if (prompt.reading == READING && !text_comes_within(0)) {
            draw();
        }
    }
}

static void await_input(void) {
    const bool ready = signal_ending() == 0 && stdin_queue_wait(SIGNAL_CHECK_EVERY);
    if (signal_ending() != 0 || signal_take(SIGINT)) {
        abandon_line(signal_ending() != 0 ? READ_END : READ_CANCELLED);
    } else if (signal_take(SIGTSTP)) {
        rl_cleanup_after_signal();
        signal_suspend();
        rl_reset_after_signal();
        repaint();
    } else if (signal_take(SIGWINCH)) {
        repaint();
    } else if (ready) {
        take_input();
    }
}

/* The line, to free; or NULL, with the reason in prompt.reading. */
static char *read_after(const char *text) {
    const bool continues_paste = prompt.more_follows;
    if (!RL_ISSTATE(RL_STATE_INITIALIZED)) {
        start_readline();
    }
    signal_catch(SIGTSTP);
    signal_take(SIGINT);
    prepare_screen();
    prompt.line = NULL;
    prompt.reading = READING;
    rl_callback_handler_install(text, take_line);
    while (prompt.reading == READING) {
        await_input();
    }
    signal_suspend_at_once();
    if (prompt.shell) {
        window_report_mouse(prompt.shell, false);
        window_start_line(prompt.shell);
    }
    if (prompt.shell && !continues_paste) {
        window_clear_messages(prompt.shell);
    }
    if (prompt.reading == READ_LINE) {
        note_burst();
    } else {
        prompt.more_follows = false;
    }
    return prompt.line;
}

Typed prompt_read(Shell *shell) {
    View view;
    char text[2 * PHRASE_SIZE];
    view_init(&view, &shell->controller, slice_of(""), false);
    if (shell->style.colour) {
        snprintf(text, sizeof text, "\001%s\002%s>\001%s\002 ",
                 INKED(&shell->style, view.prompt_ink, view.prompt));
    } else {
        snprintf(text, sizeof text, "%s> ", view.prompt);
    }
    view_destroy(&view);
    const bool continues = prompt.more_follows;
    char *line = NULL;
    do {
        line = read_after(text);
    } while (prompt.reading == READ_CANCELLED);
    prompt.ended = false;
    return (Typed){line, prompt.reading == READ_GESTURE,
                   (continues || prompt.more_follows) && prompt.burst_has_text,
                   prompt.more_follows};
}

bool prompt_drop_paste(void) {
    Slice waiting = stdin_queue_peek();
    const bool had_text = prompt.more_follows && slice_word(&waiting, " \r\n\004").length > 0;
    if (prompt.more_follows) {
        stdin_queue_discard();
    }
    prompt.more_follows = false;
    return had_text;
}

bool prompt_has_ended(void) {
    return prompt.ended;
}

void prompt_remember(Slice line) {
    char *text = slice_trim(line).length > 0 ? strndup(line.at, (size_t)line.length) : NULL;
    const HIST_ENTRY *last = history_get(history_base + history_length - 1);
    if (text && !(last && strcmp(last->line, text) == 0)) {
        add_history(text);
        if (prompt.history_path) {
            append_history(1, prompt.history_path);
        }
    }
    free(text);
}

Answer prompt_ask(Answer usual, const char *format, ...) {
    static const char *const answers[] = {"n", "y", "no", "yes", NULL};
    Buffer raw = {0};
    Buffer question = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&raw, format, arguments);
    va_end(arguments);
    buffer_add_clean(&question, buffer_slice(&raw));
    if (in_place() && question.length + ROOM_TO_ANSWER > prompt.shell->style.columns) {
        buffer_add(&question, "\n");
        window_say(prompt.shell, buffer_slice(&question));
        buffer_clear(&question);
    }
    buffer_add(&question, usual == ANSWER_YES ? " [Y/n] " : " [y/N] ");
    prompt.asking = true;
    char *line = read_after(buffer_text(&question));
    prompt.asking = false;
    prompt.ended = prompt.reading == READ_END;
    const Slice word = slice_trim(slice_of(line ? line : "?"));
    const int found = slice_among(word, answers);
    const Answer answer = word.length == 0 ? usual
                          : found < 0      ? ANSWER_CANCELLED
                          : found % 2 == 1 ? ANSWER_YES
                                           : ANSWER_NO;
    free(line);
    buffer_destroy(&raw);
    buffer_destroy(&question);
    return answer;
}
