#include "terminal/session.h"

#include "bots/outside_bot.h"
#include "options/load.h"
#include "os/clock.h"
#include "os/progress_bar.h"
#include "os/signals.h"
#include "os/stdin_queue.h"
#include "terminal/complete.h"
#include "terminal/display.h"
#include "terminal/guide.h"
#include "terminal/host.h"
#include "terminal/prompt.h"
#include "terminal/saving.h"
#include "terminal/window.h"

#include <signal.h>
#include <unistd.h>

enum { MILLISECONDS_PER_FRAME = 50 };

/* ---- The work that follows an event ---- */

static bool work(Shell *shell) {
    return controller_work(shell->controller, signal_flag(SIGINT));
}

/* Between bots, the board is drawn no oftener than an eye could follow. */
static bool let_bot_think(Shell *shell, int64_t *shown_at) {
    const bool is_shown = shell->interactive && terminal_is_capable(stdout) &&
                          (controller_has_person(shell->controller) ||
                           milliseconds_now() >= *shown_at + MILLISECONDS_PER_FRAME);
    if (is_shown) {
        display_while_busy(shell, "Thinking; Ctrl-C hurries it.");
        *shown_at = shell->in_place ? milliseconds_now() : 0;
    }
    const bool ok = work(shell);
    if (is_shown && !shell->in_place) {
        fputs("\r\033[K", stdout);
    }
    return ok;
}

static bool review(Shell *shell) {
    atomic_llong *percent = progress_begin("Reviewing", "percent", 100, "Ctrl-C stops");
    bool ok = true;
    while (ok && controller_job(shell->controller) == JOB_REVIEW) {
        ok = work(shell);
        *percent = controller_percent_done(shell->controller);
    }
    progress_end();
    return ok;
}

static bool do_job(Shell *shell, int64_t *shown_at) {
    const Job job = controller_job(shell->controller);
    if (job == JOB_BOT) {
        return let_bot_think(shell, shown_at);
    }
    if (job == JOB_REVIEW) {
        return review(shell);
    }
    if (job == JOB_HINT) {
        progress_begin("Thinking", NULL, 0, "Ctrl-C hurries it");
        const bool ok = work(shell);
        progress_end();
        return ok;
    }
    return work(shell);
}

/* Shows what an event brought, and does the work that it left. Returns false if that fails. */
static bool follow_up(Shell *shell) {
    int64_t shown_at = 0;
    bool ok = true;
    display_output(shell);
    signal_hush_terminal(shell->interactive);
    while (ok && !ferror(stdout) && controller_job(shell->controller) != JOB_NONE) {
        ok = do_job(shell, &shown_at);
        display_output(shell);
        if (shell->interactive && signal_ending() == 0) {
            signal_take(SIGINT);
        }
    }
    signal_hush_terminal(false);
    saving_catch_up(shell);
    return ok;
}

/* ---- A person at the prompt ---- */

static void take_line(Shell *shell, const char *line) {
    if (!line[0] && window_turn_page(shell)) {
        return;
    }
    window_close_page(shell);
    if (strpbrk(line, "\r\n")) {
        controller_paste(shell->controller, slice_of(line), false);
    } else {
        controller_line(shell->controller, slice_of(line));
    }
}

/* The first Ctrl-D may raise a question. A second leaves anyway, since the terminal may be gone. */
static void take_end(Shell *shell, bool is_second) {
    Controller *controller = shell->controller;
    if (signal_ending() != 0 || is_second) {
        controller_escape(controller);
        controller_finish(controller);
    } else if (controller_is_asking(controller)) {
        controller_escape(controller);
    } else {
        controller_line(controller, slice_of("quit"));
    }
}

static void converse(Shell *shell) {
    guide_prepare(shell);
    prompt_open(shell);
    complete_install(shell);
    signal_suspend_at_once();
    window_fit(shell);
    display_welcome(shell);
    follow_up(shell);

    TypedKind last = TYPED_NOTHING;
    while (!controller_is_finished(shell->controller) && !ferror(stdout) && signal_ending() == 0) {
        const Typed typed = prompt_read();
        if (typed.text) {
            take_line(shell, typed.text);
        } else if (typed.kind == TYPED_CANCELLED) {
            window_close_page(shell);
            controller_escape(shell->controller);
        } else if (typed.kind == TYPED_END) {
            take_end(shell, last == TYPED_END);
        }
        last = typed.kind;
        free(typed.text);
        follow_up(shell);
    }
    display_farewell(shell);
    prompt_close();
}

/* ---- A pipe ---- */

/* Returns the length, or -1 at the end. getline would swallow an endless line whole. */
static int read_piped_line(char line[MAX_LINE_BYTES + 1], bool *after_return) {
    int length = 0;
    int next = stdin_queue_take();
    if (next == '\n' && *after_return) {
        next = stdin_queue_take();
    }
    while (next != EOF && next != '\n' && next != '\r' && length <= MAX_LINE_BYTES) {
        line[length++] = (char)next;
        next = stdin_queue_take();
    }
    *after_return = next == '\r';
    return next == EOF && length == 0 ? -1 : length;
}

static bool take_piped_line(Controller *controller, Slice bytes) {
    if (bytes.length > MAX_LINE_BYTES) {
        return controller_fail(controller, "the line is longer than the limit of 8 KiB");
    }
    Diagnostics diagnostics = {0};
    Buffer line = {0};
    const bool is_text = text_decode(&line, bytes, "<stdin>", &diagnostics);
    say_diagnostics(&diagnostics);
    if (is_text) {
        buffer_add(&line, "\n");
        controller_paste(controller, whole_slice(&line), true);
    }
    buffer_destroy(&line);
    return is_text;
}

static bool end_piped_input(Controller *controller) {
    if (stdin_queue_error() != 0) {
        return controller_fail(controller, "cannot read the input: %s",
                               strerror(stdin_queue_error()));
    }
    controller_paste(controller, slice_of(""), false);
    return true;
}

static bool follow_pipe(Shell *shell) {
    Controller *controller = shell->controller;
    char line[MAX_LINE_BYTES + 1];
    bool after_return = false;
    signal_catch_breaking_reads(SIGINT); /* Ctrl-C must still let --log be written. */
    bool ok = follow_up(shell);
    for (int length = 0; ok && length >= 0 && !controller_is_finished(controller);) {
        fflush(stdout); /* A program at the other end may be waiting for it. */
        const bool must_stop = *signal_flag(SIGINT) || ferror(stdout);
        length = must_stop ? -1 : read_piped_line(line, &after_return);
        if (*signal_flag(SIGINT)) {
            break;
        }
        bool is_taken = false;
        if (length >= 0) {
            shell->line_number++;
            is_taken = take_piped_line(controller, (Slice){line, length});
        } else {
            is_taken = end_piped_input(controller);
        }
        ok = follow_up(shell) && is_taken;
    }
    if (ok) {
        display_if_stale(shell);
    }
    return ok;
}

/* ---- The whole session ---- */

void session_init(Shell *shell, const Options *options, TerminalStyle style, uint64_t seed) {
    const bool interactive = isatty(STDIN_FILENO);
    const Preferences preferences = {
        .scripted = !interactive,
        .rules_are_given = options->value[OPTION_RULES],
        .trained = options->value[OPTION_TRAINED],
        .tutor = options->value[OPTION_TUTOR],
        .assist = options->value[OPTION_ASSIST] ? ASSIST_ON : ASSIST_AGAINST_BOTS,
    };
    *shell = (Shell){
        .controller = must_have(controller_new(&terminal_host, shell, preferences, seed)),
        .options = options,
        .style = style,
        .interactive = interactive,
        .rules = rules_request(options, NULL),
        .saving.force = options->value[OPTION_FORCE],
        .mouse = !options->value[OPTION_NO_MOUSE],
        .move_milliseconds = USUAL_MOVE_MILLISECONDS,
    };
    if (interactive && !options->value[OPTION_SCROLL] && terminal_is_capable(stdout)) {
        window_open(shell);
    }
}

void session_destroy(Shell *shell) {
    window_close(shell);
    shell->interactive = false;
    display_output(shell);
    controller_free(shell->controller);
    save_file_release(&shell->saving.autosave);
    buffer_destroy(&shell->unshown);
    free(shell->saving.named.path);
}

Status session_run(Shell *shell) {
    bool ok = true;
    signals_catch_endings();
    if (shell->interactive) {
        converse(shell);
    } else {
        ok = follow_pipe(shell);
    }
    ok = saving_finish(shell) && ok;
    const bool was_interrupted = !shell->interactive && signal_take(SIGINT);
    session_destroy(shell);
    if (!ok) {
        return STATUS_FAILED;
    }
    return was_interrupted ? STATUS_INTERRUPTED : STATUS_DONE;
}
