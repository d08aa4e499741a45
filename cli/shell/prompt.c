#include "shell/prompt.h"

#include "shell/complete.h"
#include "system/files.h"
#include "system/signals.h"
#include "text/encoding.h"
#include "view/ink.h"

#include <poll.h>
#include <readline/history.h>
#include <readline/readline.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum { HISTORY_LINES = 500, SIGNAL_CHECK_EVERY = 500 };

/* Readline's callbacks take no argument of ours. */
static const Shell *current_shell;
static char *history_path;
static bool asking;

static int on_signal(void) {
    if (signal_take(SIGINT)) {
        rl_replace_line("", 1);
        rl_crlf();
        rl_on_new_line();
        rl_redisplay();
    }
    return 0;
}

/* Readline looks at signals only when one breaks a read, and would miss one just before it. */
static int next_key(FILE *in) {
    for (bool ready = false;;
         ready = poll(&(struct pollfd){fileno(in), POLLIN, 0}, 1, SIGNAL_CHECK_EVERY) > 0) {
        rl_check_signals();
        on_signal();
        if (ready) {
            return rl_getc(in);
        }
    }
}

static char *next_candidate(const char *text, int state) {
    static Buffer candidates;
    static Slice rest;
    if (state == 0) {
        buffer_clear(&candidates);
        complete_line(&candidates, current_shell, (Slice){rl_line_buffer, rl_point},
                      (int)strlen(text));
        rest = slice_of(buffer_text(&candidates));
    }
    const Slice next = slice_word(&rest, "\n");
    if (next.length == 0) {
        buffer_destroy(&candidates);
        return NULL;
    }
    return strndup(next.at, (size_t)next.length);
}

static char **complete(const char *text, int start, int end) {
    (void)end;
    if (!asking && completes_file_name((Slice){rl_line_buffer, start})) {
        return NULL; /* Readline's own completion is of file names */
    }
    rl_attempted_completion_over = 1;
    return asking ? NULL : rl_completion_matches(text, next_candidate);
}

static void open_history(void) {
    stifle_history(HISTORY_LINES);
    history_path = state_path("history");
    FILE *file =
        history_path && make_parent_folders(history_path) == 0 ? fopen(history_path, "a") : NULL;
    /* Without the file, the history simply does not outlast the run. */
    if (file && fclose(file) == 0) {
        history_truncate_file(history_path, HISTORY_LINES);
        read_history(history_path);
    }
}

void prompt_open(const Shell *shell) {
    static char word_breaks[] = " ";
    current_shell = shell;

    rl_signal_event_hook = on_signal;
    rl_getc_function = next_key;
    rl_attempted_completion_function = complete;
    rl_completer_word_break_characters = word_breaks;
    signal_catch(SIGINT);
    open_history();
}

void prompt_close(void) {
    free(history_path);
    history_path = NULL;
    current_shell = NULL;
}

static char *read_after(const char *prompt) {
    fflush(stdout);
    if (!RL_ISSTATE(RL_STATE_INITIALIZED)) { /* here, since a question can come before the prompt */
        rl_readline_name = "slither";
        rl_change_environment = 0;
        rl_initialize();
    }
    rl_reset_screen_size();
    char *line = readline(prompt);
    if (!line && !terminal_is_capable(stdout)) {
        putchar('\n'); /* elsewhere Readline ends the line as it leaves paste mode */
    }
    return line;
}

char *prompt_read(const Shell *shell) {
    const Game *game = shell_game(shell);
    Ink ink = INK_STRONG;
    char label[48];
    if (shell->mode == MODE_REPLAY) {
        snprintf(label, sizeof label, "replay %d/%d", game->ply, game->recorded);
    } else if (game_over(game)) {
        snprintf(label, sizeof label, "slither");
    } else {
        snprintf(label, sizeof label, "%s", player_name(game->position.turn));
        ink = ink_for(INK_ORANGE, game->position.turn);
    }
    char prompt[128];
    if (shell->look.colour) {
        snprintf(prompt, sizeof prompt, "\001%s\002%s>\001%s\002 ",
                 INKED(&shell->look, ink, label));
    } else {
        snprintf(prompt, sizeof prompt, "%s> ", label);
    }
    return read_after(prompt);
}

void prompt_remember(Slice line) {
    char *text = slice_trim(line).length > 0 ? strndup(line.at, (size_t)line.length) : NULL;
    const HIST_ENTRY *last = history_get(history_base + history_length - 1);
    if (text && !(last && strcmp(last->line, text) == 0)) {
        add_history(text);
        if (history_path) {
            append_history(1, history_path);
        }
    }
    free(text);
}

bool prompt_confirm(const char *format, ...) {
    Buffer raw = {0};
    Buffer question = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&raw, format, arguments);
    va_end(arguments);
    buffer_add_clean(&question, slice_of(buffer_text(&raw)));
    buffer_add(&question, " [y/N] ");
    asking = true;
    char *answer = read_after(buffer_text(&question));
    asking = false;
    const Slice word = slice_trim(slice_of(answer ? answer : ""));
    const bool yes = slice_is(word, "y") || slice_is(word, "yes");
    free(answer);
    buffer_destroy(&raw);
    buffer_destroy(&question);
    return yes;
}
