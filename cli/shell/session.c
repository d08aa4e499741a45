#include "shell/session.h"

#include "arguments/load.h"
#include "base/utf8.h"
#include "outside/outside_bot.h"
#include "shell/complete.h"
#include "shell/dispatch.h"
#include "shell/display.h"
#include "shell/prompt.h"
#include "shell/saving.h"
#include "shell/turns.h"
#include "shell/typed_heading.h"
#include "shell/window.h"
#include "system/signals.h"
#include "system/stdin_queue.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool run_line(Shell *shell, Slice raw) {
    Buffer line = {0};
    buffer_add_clean_with_tabs(&line, raw);
    const bool ok = line.failed ? shell_fail(shell, "out of memory")
                                : dispatch_line(shell, buffer_slice(&line));
    buffer_destroy(&line);
    return ok &&
           (shell->leaving || shell->reader.variations.depth > 0 || turns_let_bots_play(shell));
}

/* What follows a mistake in a paste was meant for another position, or another player. */
static void run_typed(Shell *shell, const Typed *typed) {
    Slice rest = slice_of(typed->text);
    shell->pasting = typed->pasted || strpbrk(typed->text, "\r\n");
    if (!typed->continues_paste) {
        move_reader_destroy(&shell->reader);
        buffer_clear(&shell->stated_result);
    }
    if (!typed->text[0] && shell->choice.picked == NO_MOVE && window_turn_page(shell)) {
        return;
    }
    do {
        const Slice line = slice_word(&rest, "\r\n");
        if (slice_trim(line).length == 0 && shell->pasting &&
            (shell->mode == MODE_PLAY || typed->text[0])) {
            continue;
        }
        prompt_remember(typed->by_gesture ? slice_of("") : line);
        window_close_page(shell);
        if (!run_line(shell, line)) {
            if (prompt_drop_paste() || slice_word(&rest, " \r\n").length > 0) {
                shell_say(shell, "The rest of what you pasted was not played.");
            }
            return;
        }
    } while (rest.length > 0 && !shell->leaving && signal_ending() == 0);
    if (!typed->more_follows) {
        variations_close_all(&shell->reader.variations, shell->cursor);
        typed_heading_check_result(shell);
    }
}

static void converse(Shell *shell) {
    prompt_open(shell);
    complete_install(shell);
    signal_suspend_at_once();
    window_fit(shell);
    display_welcome(shell);
    turns_let_bots_play(shell);
    while (!shell->leaving && !ferror(stdout) && signal_ending() == 0) {
        display_if_stale(shell);
        Typed typed = prompt_read(shell);
        if (typed.text) {
            run_typed(shell, &typed);
        } else {
            shell->leaving = signal_ending() != 0 || saving_may_leave(shell) || prompt_has_ended();
        }
        free(typed.text);
    }
    display_farewell(shell);
    prompt_close();
}

/* Not getline, which would swallow an endless line whole. -1 at the end of the input. */
static int read_piped_line(char line[MAX_LINE_BYTES + 1], bool *after_return) {
    int length = 0;
    int next = stdin_queue_take();
    next = next == '\n' && *after_return ? stdin_queue_take() : next;
    for (; next != EOF && next != '\n' && next != '\r' && length <= MAX_LINE_BYTES;
         next = stdin_queue_take()) {
        line[length++] = (char)next;
    }
    *after_return = next == '\r';
    return next == EOF && length == 0 ? -1 : length;
}

static bool check_end_of_pipe(Shell *shell) {
    if (stdin_queue_error() != 0) {
        return shell_fail(shell, "cannot read the input: %s", strerror(stdin_queue_error()));
    }
    if (shell->reader.in_note) {
        return shell_fail(shell, "a note never ends; close it with }");
    }
    if (shell->reader.variations.depth > 0) {
        return shell_fail(shell, "a variation never ends; close it with )");
    }
    if (!typed_heading_check_result(shell)) {
        return false;
    }
    return shell->titles == 0 ||
           shell_fail(shell, "that is not a command or a move, nor the title of moves that follow");
}

static bool follow_pipe(Shell *shell) {
    char line[MAX_LINE_BYTES + 1];
    bool after_return = false;
    signal_catch_breaking_reads(SIGINT); /* so that --log is still written */
    shell->pasting = true;
    bool ok = turns_let_bots_play(shell);
    while (ok && !shell->leaving && !*signal_flag(SIGINT) && !ferror(stdout)) {
        fflush(stdout); /* a program at the other end may be waiting for it */
        const int length = read_piped_line(line, &after_return);
        if (length < 0 || *signal_flag(SIGINT)) {
            ok = *signal_flag(SIGINT) || check_end_of_pipe(shell);
            break;
        }
        shell->line_number++;
        ok = length <= MAX_LINE_BYTES
                 ? run_line(shell, (Slice){line, length})
                 : shell_fail(shell, "the line is longer than the limit of 8 KiB");
    }
    if (ok) {
        display_if_stale(shell);
    }
    return ok;
}

void session_init(Shell *shell, const Options *options, TerminalStyle style, Mode mode) {
    const bool scroll = options->value[OPTION_SCROLL];
    *shell = (Shell){
        .mode = mode,
        .style = style,
        .interactive = isatty(STDIN_FILENO),
        .rules = rules_request(options, NULL),
        .saving.force = options->value[OPTION_FORCE],
        .mouse = !options->value[OPTION_NO_MOUSE],
        .out = stdout,
        .move_milliseconds = USUAL_MOVE_MILLISECONDS,
        .tutor = options->value[OPTION_TUTOR],
    };
    shell->style.pictures &= shell->interactive && !scroll;
    shell->style.live &= shell->interactive;
    if (shell->interactive && !scroll && terminal_is_capable(stdout)) {
        window_open(shell);
    }
}

void session_destroy(Shell *shell) {
    window_close(shell);
    shell_destroy(shell);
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
    const bool interrupted = !shell->interactive && signal_take(SIGINT);
    session_destroy(shell);
    return !ok ? STATUS_FAILED : interrupted ? STATUS_INTERRUPTED : STATUS_DONE;
}
