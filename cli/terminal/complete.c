#include "terminal/complete.h"

#include "base/utf8.h"
#include "os/memory.h"
#include "terminal/prompt.h"
#include "terminal/typed_path.h"
#include "terminal/window.h"

#include <readline/readline.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* As much of a file's name as the line has. Its `at` is NULL unless the command takes one. */
static Slice file_name_typed(Slice line) {
    const Verb *verb = controller_verb(prompt_shell()->controller, slice_word(&line, " "));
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
        controller_complete(&candidates, prompt_shell()->controller,
                            (Slice){rl_line_buffer, rl_point}, (int)strlen(text));
        rest = whole_slice(&candidates);
    }
    const Slice next = slice_word(&rest, "\n");
    if (next.length == 0) {
        buffer_destroy(&candidates);
        return NULL;
    }
    return strndup(next.at, (size_t)next.length);
}

/* A name may hold blanks, so it is the whole argument, of which Readline replaces the last word. */
static char *next_file_name(const char *word, int state) {
    static Buffer path;
    if (state == 0) {
        const Slice typed = file_name_typed((Slice){rl_line_buffer, rl_point});
        const bool quoted = slice_find(typed, "\"'") == 0 && typed.length > 0;
        buffer_clear(&path);
        path_from_typed(&path, slice_skip(typed, quoted));
        buffer_add(&path, !word[0] && typed.length > 0 ? " " : "");
        rl_completion_append_character = quoted ? typed.at[0] : ' ';
    }
    char *found = rl_filename_completion_function(whole_text(&path), state);
    struct stat status;
    Buffer whole = {0};
    if (found) {
        const bool folder = stat(found, &status) == 0 && S_ISDIR(status.st_mode);
        buffer_printf(&whole, "%s%s%s", word, slice_skip(slice_of(found), path.length).at,
                      folder ? "/" : "");
        rl_completion_suppress_append = folder;
        free(found);
    } else {
        buffer_destroy(&path);
    }
    rl_filename_completion_desired = 0;
    return whole.length > 0 ? buffer_release(&whole) : NULL;
}

static char **complete(const char *text, int start, int end) {
    (void)end;
    rl_attempted_completion_over = 1;
    if (controller_is_asking(prompt_shell()->controller)) {
        return NULL;
    }
    return rl_completion_matches(
        text, file_name_typed((Slice){rl_line_buffer, start}).at ? next_file_name : next_candidate);
}

/* Readline's own list would run over a board that is in place. */
static void list_matches(char **matches, int count, int longest) {
    const Shell *shell = prompt_shell();
    if (!shell->in_place) {
        rl_display_match_list(matches, count, longest);
        rl_forced_update_display();
        return;
    }
    Buffer list = {0};
    for (int i = 1; i <= count; i++) {
        buffer_add(&list, i > 1 ? ", " : "");
        buffer_add_clean(&list, slice_of(matches[i]));
    }
    window_clear_messages(shell);
    buffer_add(&list, "\n");
    window_say(shell, whole_slice(&list));
    buffer_destroy(&list);
}

void complete_install(const Shell *shell) {
    static char word_breaks[] = " ";
    rl_attempted_completion_function = complete;
    rl_completer_word_break_characters = word_breaks;
    rl_completion_display_matches_hook = shell->window ? list_matches : NULL;
}
