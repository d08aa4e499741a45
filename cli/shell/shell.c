#include "shell/shell.h"

#include "shell/display.h"
#include "shell/keeping.h"
#include "shell/prompt.h"
#include "shell/turns.h"
#include "shell/verbs.h"
#include "system/signals.h"
#include "text/encoding.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

bool shell_fail(const Shell *shell, const char *format, ...) {
    Buffer message = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&message, format, arguments);
    va_end(arguments);
    if (shell->interactive) {
        display_failure(shell, buffer_text(&message));
    } else {
        fflush(stdout);
        print_clean_line(stderr, "slither: line %d: error: %s", shell->line_number,
                         buffer_text(&message));
    }
    buffer_destroy(&message);
    return false;
}

static void dismiss_bots(Shell *shell) {
    for (Player player = ORANGE; player < NOBODY; player++) {
        bot_free(shell->seats[player].bot);
        shell->seats[player].bot = NULL;
    }
}

void shell_record_seats(const Shell *shell) {
    for (Player player = ORANGE; player < rules_players(shell_rules(shell)); player++) {
        const Seat *seat = &shell->seats[player];
        snprintf(shell->record->bots[player], NAME_SIZE, "%s",
                 seat->taken ? bot_name(seat->spec).text : "");
    }
}

void shell_adopt(Shell *shell, Record *record) {
    dismiss_bots(shell);
    record_free(shell->record);
    shell->record = record;
    shell->stale = true;
    if (shell->mode == MODE_PLAY) {
        shell_record_seats(shell);
    }
}

void shell_destroy(Shell *shell) {
    dismiss_bots(shell);
    record_free(shell->record);
    keeper_release(&shell->keeper);
    buffer_destroy(&shell->news);
    free(shell->own_file);
}

static bool run_line(Shell *shell, Slice raw) {
    Buffer line = {0};
    buffer_add_clean(&line, raw);
    bool ok = verbs_run(shell, slice_trim(slice_of(buffer_text(&line))));
    buffer_destroy(&line);
    return ok && (shell->leaving || turns_let_bots_play(shell));
}

/* A paste arrives as one string. What follows a mistake was meant for another position. */
static void run_typed(Shell *shell, const char *typed) {
    Slice rest = slice_of(typed);
    const bool pasted = strpbrk(typed, "\r\n") != NULL;
    do {
        const Slice line = slice_word(&rest, "\r\n");
        if (slice_trim(line).length == 0 && pasted) {
            continue;
        }
        prompt_remember(line);
        if (!run_line(shell, line)) {
            if (slice_word(&rest, " \r\n").length > 0) {
                printf("The rest of what you pasted was not played.\n");
            }
            return;
        }
    } while (rest.length > 0 && !shell->leaving);
}

static bool converse(Shell *shell) {
    prompt_open(shell);
    display_welcome(shell);
    turns_let_bots_play(shell);
    while (!shell->leaving && !ferror(stdout)) {
        display_if_stale(shell);
        char *typed = prompt_read(shell);
        if (!typed) {
            keeping_offer_to_save_notes(shell);
            break;
        }
        signal_take(SIGINT);
        run_typed(shell, typed);
        free(typed);
    }
    display_news(shell);
    prompt_close();
    return true;
}

/* Not getline, which would swallow an endless line whole. -1 at the end of the input. */
static int read_piped_line(char line[MAX_LINE_BYTES + 1]) {
    int length = 0;
    int next = getchar();
    for (; next != EOF && next != '\n' && next != '\r' && length <= MAX_LINE_BYTES;
         next = getchar()) {
        line[length++] = (char)next;
    }
    if (next == '\r' && (next = getchar()) != '\n') {
        ungetc(next, stdin);
    }
    return next == EOF && length == 0 ? -1 : length;
}

static bool follow_pipe(Shell *shell) {
    char line[MAX_LINE_BYTES + 1];
    signal_catch_breaking_reads(SIGINT); /* so that --log is still written */
    bool ok = turns_let_bots_play(shell);
    while (ok && !shell->leaving && !*signal_flag(SIGINT) && !ferror(stdout)) {
        fflush(stdout); /* a program at the other end may be waiting for it */
        const int length = read_piped_line(line);
        if (length < 0 || *signal_flag(SIGINT)) {
            ok = !ferror(stdin) || *signal_flag(SIGINT) ||
                 shell_fail(shell, "cannot read the input: %s", strerror(errno));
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

Status shell_run(Shell *shell) {
    bool ok = shell->interactive ? converse(shell) : follow_pipe(shell);
    ok = keeping_finish(shell) && ok;
    const bool interrupted = !shell->interactive && signal_take(SIGINT);
    shell_destroy(shell);
    return !ok ? STATUS_FAILED : interrupted ? STATUS_INTERRUPTED : STATUS_DONE;
}
