#include "shell/dispatch.h"

#include "base/utf8.h"
#include "import/move_line.h"
#include "shell/navigation.h"
#include "shell/open_game.h"
#include "shell/typed_heading.h"
#include "shell/typed_moves.h"
#include "shell/verbs.h"
#include "shell/window.h"

static bool run_verb(Shell *shell, const Verb *verb, Slice argument) {
    if (!(verb->modes & shell->mode)) {
        return shell_fail(shell,
                          shell->mode == MODE_PUZZLE
                              ? "\"%s\" is not for puzzles; \"help\" lists what is"
                          : verb->modes == MODE_PUZZLE ? "\"%s\" is for \"slither puzzles\""
                          : shell->mode == MODE_PLAY
                              ? "\"%s\" is for replays; \"replay\" opens this game as one"
                              : "\"%s\" is for a game in play; \"play\" starts one from here",
                          verb->name);
    }
    if (slice_find(argument, "#;") > 0 && !verb->arguments[0]) {
        return shell_fail(shell, "\"%s\" takes nothing after it", verb->name);
    }
    if (argument.length == 0 && verb->arguments[0] && verb->arguments[0] != '[') {
        return shell_fail(shell, "write \"%s %s\"", verb->name, verb->arguments);
    }
    if (verb->output == OUTPUT_LINES) {
        return verb->run(shell, argument);
    }
    const bool ok = window_run_paged(shell, verb->run, argument);
    if (verb->output == OUTPUT_PAGE_AT_END && shell->mode == MODE_PLAY) {
        window_scroll_page(shell, INT_MAX / 2);
    }
    return ok;
}

static bool run_command(Shell *shell, Slice line) {
    Slice rest = line;
    const Slice first = slice_word(&rest, " ");
    const Verb *verb = verb_named(first);
    if (line.length == 0) {
        return typed_moves_take_enter(shell);
    }
    if (slice_find(line, "#;") == 0) {
        return true;
    }
    /* On squares, "n n" is a move, and "n 2" a command. */
    const bool moves =
        shell->mode != MODE_PLAY && move_line_likely(line) &&
        (!verb || (first.length == 1 && (shell->mode == MODE_PUZZLE || move_line_likely(rest))));
    if (moves || (shell->mode == MODE_PUZZLE && is_digit(line.at[0]))) {
        return typed_moves_play(shell, line);
    }
    if (verb) {
        return run_verb(shell, verb, slice_trim(rest));
    }
    return is_digit(line.at[0]) ? do_goto(shell, line) : verb_refuse(shell, first);
}

/* A pasted record may be headed "New game" or "Rematch". */
static bool is_title(const Shell *shell, const Verb *verb, Slice first, Slice rest) {
    if (!shell->pasting || lower(first.at[0]) == first.at[0]) {
        return false;
    }
    return slice_find(slice_trim(rest), "#;") > 0
               ? !verb->arguments[0] || verb->begins_titles
               : verb->run == do_rematch && game_ply(shell_game(shell)) == 0;
}

bool dispatch_line(Shell *shell, Slice line) {
    Slice rest = slice_trim(line);
    const Slice first = slice_word(&rest, " \t");
    const Verb *verb = verb_named(first);
    /* On squares, "n" is a move in play and a command in a replay. */
    const bool known = verb && verb->run && verb->modes & MODE_PLAY;
    const bool is_command = first.length == 0 || (known && !is_title(shell, verb, first, rest));
    if (shell->mode == MODE_PLAY &&
        (!is_command || shell->reader.in_note || shell->reader.variations.depth > 0)) {
        const bool misspelt = lower(first.at[0]) == first.at[0] && verb_nearest(shell, first);
        if (!misspelt && !shell->reader.in_note && typed_heading_fits(shell, line) &&
            !slice_to_int(slice_trim(line), 0, MAX_MOVES, &(int){0})) {
            return typed_heading_take(shell, line);
        }
        /* In a paste, a word that is no command is more likely a slip in a move. */
        if (move_reader_wants(&shell->reader, shell->cursor, line) || is_digit(first.at[0]) ||
            (shell->pasting && !verb && !misspelt && rest.length > 0)) {
            return typed_moves_play(shell, line);
        }
    }
    Buffer plain = {0};
    buffer_add_clean(&plain, slice_trim(line));
    const bool ok = plain.failed ? shell_fail(shell, "out of memory")
                                 : run_command(shell, buffer_slice(&plain));
    buffer_destroy(&plain);
    return ok;
}
