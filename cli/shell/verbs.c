#include "shell/verbs.h"

#include "shell/advice.h"
#include "shell/display.h"
#include "shell/saving.h"
#include "shell/stepping.h"
#include "shell/switching.h"
#include "shell/turns.h"
#include "shell/typed_heading.h"
#include "shell/typed_moves.h"
#include "text/encoding.h"
#include "text/move_line.h"
#include "view/paragraph.h"

static Action do_help;

/* clang-format off */
const Verb verbs[] = {
    {"next", "[N]", MODE_REPLAY, do_next, "forward one move, or N; Enter does the same", .aliases = {"n"}},
    {"back", "[N]", MODE_REPLAY, do_back, "back one move, or N", .aliases = {"b"}},
    {"goto", "N", MODE_REPLAY, do_goto, "to the position after move N", .aliases = {"g"}},
    {"start", "", MODE_REPLAY, do_start, .summary = "to the start of the game"},
    {"end", "", MODE_REPLAY, do_end, .summary = "to the end of the game"},
    {"auto", "[SECONDS]", MODE_REPLAY, do_auto, "run on by itself; any key stops it",
        .details = "It waits one second between moves, or SECONDS, such as 0.5."},
    {"play", "", MODE_REPLAY, do_play, "try another line from here",
        .details = "The new line is a game of its own. The file being replayed is not touched."},
    {"moves", "", MODE_EITHER, do_moves, "list the legal moves, and mark where they end",
        .details = "Type a move, or the number of its mark. A mark with a ! loses; a letter before it is a snake beneath."},
    {"hint", "", MODE_EITHER, do_hint, "a good move, and the reason",
        .details = "Ctrl-C ends the thinking early."},
    {"undo", "[N]", MODE_PLAY, do_undo, "take back a move, or N",
        "Against the computer, its reply is taken back too.", {"u"}},
    {"redo", "[N]", MODE_PLAY, do_redo, .summary = "play again what was taken back"},
    {"history", "", MODE_EITHER, do_history, "the moves of the game", .aliases = {"list"}},
    {"board", "", MODE_EITHER, do_board, .summary = "show the board again"},
    {"rules", "", MODE_EITHER, do_rules, .summary = "the rules of this game"},
    {"note", "TEXT", MODE_EITHER, do_note, "write a note on the last move",
        .details = "Notes are saved with the game. In a replay, \"save\" writes them to the file."},
    {"analyze", "", MODE_EITHER, do_analyze, "who stood better, and where the game turned",
        .aliases = {"analyse"}},
    {"replay", "", MODE_PLAY, do_replay, .summary = "step through this game"},
    {"resign", "", MODE_PLAY, NULL, .summary = "give the game up"},
    {"draw", "", MODE_PLAY, NULL, "offer a draw", .details = "The other player has to accept it."},
    {"new", "", MODE_PLAY, do_new, "start another game with the same rules",
        .details = "The game in progress stays saved."},
    {"save", "[FILE]", MODE_EITHER, do_save, "write the game to a file of your choosing",
        .details = "Without FILE, to the file that was last saved or loaded."},
    {"load", "FILE", MODE_EITHER, do_load, "open a saved game",
        .details = "If the file cannot be read, the game in progress is left as it was."},
    {"help", "[COMMAND]", MODE_EITHER, do_help, "this list, or more on one command", .aliases = {"?", "h"}},
    {"quit", "", MODE_EITHER, do_quit, "leave; Ctrl-D does the same", .aliases = {"q", "exit"}},
    {0},
};
/* clang-format on */

const Verb *verb_named(Slice name) {
    const Verb *verb = verbs;
    while (verb->name && !slice_is(name, verb->name) && slice_among(name, verb->aliases) < 0) {
        verb++;
    }
    return verb->name ? verb : NULL;
}

static const char *nearest_verb(const Shell *shell, Slice typed) {
    Guess guess = {.typed = typed};
    for (const Verb *verb = verbs; verb->name; verb++) {
        if (verb->modes & shell->mode) {
            guess_offer(&guess, verb->name);
        }
    }
    return guess.best;
}

static bool refuse_verb(const Shell *shell, Slice typed) {
    const char *meant = nearest_verb(shell, typed);
    return meant ? shell_fail(shell, "\"%.*s\" is not a command; did you mean \"%s\"?",
                              QUOTED_ARGS(typed), meant)
                 : shell_fail(shell, "\"%.*s\" is not a command%s; \"help\" lists them",
                              QUOTED_ARGS(typed), shell->mode == MODE_PLAY ? " or a move" : "");
}

static void print_summary(const Shell *shell, const Verb *verb) {
    char usage[32];
    snprintf(usage, sizeof usage, "  %s %s", verb->name, verb->arguments);
    print_paragraph(stdout, &shell->look, usage, 18, slice_of(verb->summary));
}

static bool do_help(Shell *shell, Slice argument) {
    const Verb *verb = verb_named(argument);
    if (verb) {
        print_summary(shell, verb);
        if (verb->details) {
            print_paragraph(stdout, &shell->look, "", 18, slice_of(verb->details));
        }
        return true;
    }
    const bool on_moving =
        slice_among(argument, (const char *const[]){"move", "dash", "place", NULL}) >= 0;
    if (argument.length > 0 && !on_moving) {
        return refuse_verb(shell, argument);
    }
    if (shell->mode == MODE_PLAY) {
        display_how_to_move(shell);
    }
    for (verb = verbs; !on_moving && verb->name; verb++) {
        if (verb->modes & shell->mode) {
            print_summary(shell, verb);
        }
    }
    return true;
}

static bool run_verb(Shell *shell, const Verb *verb, Slice argument) {
    if (!(verb->modes & shell->mode)) {
        return shell_fail(shell,
                          shell->mode == MODE_PLAY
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
    return verb->run(shell, argument);
}

static bool run_command(Shell *shell, Slice line) {
    Slice rest = line;
    const Slice first = slice_word(&rest, " ");
    const Verb *verb = verb_named(first);
    if (line.length == 0) {
        return shell->mode == MODE_PLAY ? turns_take_enter(shell) : do_next(shell, line);
    }
    if (slice_find(line, "#;") == 0) {
        return true;
    }
    if (verb) {
        return run_verb(shell, verb, slice_trim(rest));
    }
    if (is_digit(line.at[0])) {
        return do_goto(shell, line);
    }
    return move_line_likely(line)
               ? shell_fail(shell, "this is a replay; \"play\" lets you try other moves from here")
               : refuse_verb(shell, first);
}

bool verbs_run(Shell *shell, Slice line) {
    Slice rest = slice_trim(line);
    const Slice first = slice_word(&rest, " \t");
    const Verb *verb = verb_named(first);
    /* On squares, "n" is a move in play and a command in a replay. */
    const bool is_command = first.length == 0 || (verb && verb->run && verb->modes & MODE_PLAY);
    if (shell->mode == MODE_PLAY && (!is_command || shell->reader.in_note)) {
        const bool misspelt = lower(first.at[0]) == first.at[0] && nearest_verb(shell, first);
        if (!misspelt && !shell->reader.in_note && typed_heading_fits(shell, line) &&
            !slice_to_int(slice_trim(line), 0, MAX_MOVES, &(int){0})) {
            return typed_heading_take(shell, line);
        }
        /* In a paste, a word that is no command is more likely a slip in a move. */
        if (move_reader_wants(&shell->reader, shell->record, line) || is_digit(first.at[0]) ||
            (shell->pasting && !verb && !misspelt && rest.length > 0)) {
            return typed_moves_play(shell, line);
        }
    }
    Buffer plain = {0};
    buffer_add_clean(&plain, slice_trim(line));
    const bool ok = run_command(shell, slice_of(buffer_text(&plain)));
    buffer_destroy(&plain);
    return ok;
}
