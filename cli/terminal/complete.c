#include "terminal/complete.h"

#include "base/utf8.h"
#include "os/files.h"
#include "os/memory.h"
#include "terminal/window.h"

#include <readline/readline.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Readline's callbacks take no argument of ours. */
static const Shell *completing;

/* Returns the file name so far. Its `at` is NULL unless the command takes a file. */
static Slice file_name_typed(Slice line) {
    const Verb *verb = controller_verb(completing->controller, slice_word(&line, " "));
    if (!verb || !strstr(verb->arguments, "FILE")) {
        return (Slice){0};
    }
    while (slice_starts(line, " ")) {
        line = slice_skip(line, 1);
    }
    return line;
}

static char *next_candidate(const char *text, int state) {
    static Buffer candidates;
    static Slice rest;
    if (state == 0) {
        buffer_clear(&candidates);
        controller_complete(&candidates, completing->controller, (Slice){rl_line_buffer, rl_point},
                            (int)strlen(text));
        rest = whole_slice(&candidates);
    }
    const Slice next = slice_word(&rest, "\n");
    if (next.length == 0) {
        buffer_destroy(&candidates);
        return NULL;
    }
    return must_have(strndup(next.at, (size_t)next.length));
}

/* A name may hold blanks, so it is the whole argument, of which Readline replaces the last word. */
static char *next_file_name(const char *word, int state) {
    static Buffer path;
    if (state == 0) {
        Slice typed = file_name_typed((Slice){rl_line_buffer, rl_point});
        const bool ends_in_blank = !word[0] && typed.length > 0;
        rl_completion_append_character = ' ';
        if (slice_starts(typed, "\"") || slice_starts(typed, "'")) {
            rl_completion_append_character = (unsigned char)typed.at[0];
            typed = slice_skip(typed, 1);
        }
        buffer_clear(&path);
        path_from_typed(&path, typed);
        if (ends_in_blank) {
            buffer_add(&path, " ");
        }
    }
    char *found = rl_filename_completion_function(whole_text(&path), state);
    rl_filename_completion_desired = 0;
    if (!found) {
        buffer_destroy(&path);
        return NULL;
    }
    struct stat status;
    Buffer whole = {0};
    buffer_printf(&whole, "%s%s", word, slice_skip(slice_of(found), path.length).at);
    rl_completion_suppress_append = stat(found, &status) == 0 && S_ISDIR(status.st_mode);
    if (rl_completion_suppress_append) {
        buffer_add(&whole, "/");
    }
    free(found);
    return must_have(buffer_release(&whole));
}

static char **complete(const char *text, int start, int end) {
    (void)end;
    rl_attempted_completion_over = 1;
    if (controller_is_asking(completing->controller)) {
        return NULL;
    }
    const bool takes_file = file_name_typed((Slice){rl_line_buffer, start}).at != NULL;
    return rl_completion_matches(text, takes_file ? next_file_name : next_candidate);
}

/* Readline's own list would run over a board that is in place. */
static void list_matches(char **matches, int count, int longest) {
    if (!completing->in_place) {
        rl_display_match_list(matches, count, longest);
        rl_forced_update_display();
        return;
    }
    Buffer list = {0};
    for (int i = 1; i <= count; i++) {
        buffer_add_clean(&list, slice_of(matches[i]));
        buffer_add(&list, i < count ? ", " : "\n");
    }
    window_clear_messages(completing);
    window_say(completing, whole_slice(&list));
    buffer_destroy(&list);
}

void complete_install(const Shell *shell) {
    static char word_breaks[] = " ";
    completing = shell;
    rl_attempted_completion_function = complete;
    rl_completer_word_break_characters = word_breaks;
    rl_completion_display_matches_hook = shell->window ? list_matches : NULL;
}
