#include "shell/verbs.h"

#include "config/builtin.h"
#include "shell/advice.h"
#include "shell/branches.h"
#include "shell/display.h"
#include "shell/navigation.h"
#include "shell/open_game.h"
#include "shell/quiz.h"
#include "shell/review.h"
#include "shell/saving.h"
#include "shell/seats.h"
#include "shell/turns.h"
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
    {"variation", "[N]", MODE_REPLAY, do_variation, "step into the nearest variation, or number N",
        "Playing a move in a replay starts one.", .aliases = {"v"}},
    {"variations", "", MODE_REPLAY, do_variations, "list them", .output = OUTPUT_PAGE},
    {"main", "", MODE_REPLAY, do_main, .summary = "back to the main line"},
    {"promote", "", MODE_REPLAY, do_promote, .summary = "swap this variation with the line that it leaves"},
    {"delete", "", MODE_REPLAY, do_delete, .summary = "remove this variation"},
    {"solution", "", MODE_PUZZLE, do_solution, .summary = "show the move"},
    {"skip", "", MODE_PUZZLE, do_skip, .summary = "on to the next puzzle"},
    {"play", "", MODE_REPLAY, do_play, "play on from here",
        .details = "The new line is a game of its own. The file being replayed is not touched."},
    {"moves", "", MODE_ANY, do_moves, "list the legal moves, and what they lead to",
        "Type a move, or the number of its mark. A mark that is red, or has a !, loses at once.", .output = OUTPUT_PAGE},
    {"hint", "", MODE_EITHER, do_hint, "a good move, and the reason",
        .details = "Ctrl-C ends the thinking early."},
    {"threats", "[on|off]", MODE_ANY, do_threats, "shade where the other head can go next", .begins_titles = true},
    {"tutor", "[on|off]", MODE_PLAY, do_tutor, "ask before a move that loses by force",
        "It looks seven moves ahead, counting both sides, and asks only if another move holds.", .begins_titles = true},
    {"undo", "[N]", MODE_PLAY, do_undo, "take back a move, or N",
        "Against the computer, its reply is taken back too.", .aliases = {"u"}},
    {"redo", "[N]", MODE_PLAY, do_redo, .summary = "play again what was taken back"},
    {"history", "", MODE_ANY, do_history, "the moves of the game", .aliases = {"list"}, .output = OUTPUT_PAGE_AT_END},
    {"board", "", MODE_ANY, do_board, .summary = "show the board again"},
    {"rules", "", MODE_ANY, do_rules, "the rules of this game", .output = OUTPUT_PAGE},
    {"note", "TEXT", MODE_EITHER, do_note, "write a note on the last move",
        .details = "Notes are saved with the game. In a replay, \"save\" writes them to the file."},
    {"analyze", "", MODE_EITHER, do_analyze, "who stood better, and where the game turned",
        .aliases = {"analyse"}, .output = OUTPUT_PAGE},
    {"mistake", "", MODE_EITHER, do_mistake, "to the next mistake, with the better move",
        "It analyzes the game first, if need be, and adds its proofs as variations.", .aliases = {"m"}},
    {"replay", "", MODE_PLAY, do_replay, .summary = "step through this game"},
    {"choose", "COLOUR", MODE_PLAY, do_choose, "under the pie rule, take Orange or Blue", .begins_titles = true},
    {"resign", "", MODE_PLAY, NULL, .summary = "give the game up"},
    {"draw", "", MODE_PLAY, NULL, "offer a draw", .details = "The other player has to accept it."},
    {"bot", "LEVEL [COLOUR]", MODE_PLAY, do_bot, "play the computer: easy, medium, hard or off",
        "It takes the side that is waiting, unless you name a colour.", .begins_titles = true},
    {"new", "[VARIANT]", MODE_PLAY, do_new, "start another game, of this variant or that",
        "The game in progress stays saved. VARIANT is a rules file, or one of these:", .begins_titles = true},
    {"rematch", "", MODE_PLAY, do_rematch, .summary = "swap colours, play again and keep the score"},
    {"save", "[FILE]", MODE_EITHER, do_save, "write the game to a file of your choosing",
        .details = "Without FILE, to the file that was last saved or loaded."},
    {"load", "FILE", MODE_EITHER, do_load, "open a saved game, or one by its number",
        .details = "If the file cannot be read, the game in progress is left as it was."},
    {"help", "[COMMAND]", MODE_ANY, do_help, "this list, or more on one command", .aliases = {"?", "h"}, .output = OUTPUT_PAGE},
    {"quit", "", MODE_ANY, do_quit, "leave; Ctrl-D does the same", .aliases = {"q", "exit"}},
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

const char *verb_nearest(const Shell *shell, Slice typed) {
    Guess guess = {.typed = typed};
    for (const Verb *verb = verbs; verb->name; verb++) {
        if (verb->modes & shell->mode) {
            guess_offer(&guess, verb->name);
        }
    }
    return guess.best;
}

bool verb_refuse(const Shell *shell, Slice typed) {
    const char *meant = verb_nearest(shell, typed);
    return meant ? shell_fail(shell, "\"%.*s\" is not a command; did you mean \"%s\"?",
                              QUOTED_ARGS(typed), meant)
                 : shell_fail(shell, "\"%.*s\" is not a command or a move; \"help\" lists them",
                              QUOTED_ARGS(typed));
}

static void print_summary(const Shell *shell, const Verb *verb) {
    char usage[32];
    snprintf(usage, sizeof usage, "  %s %s", verb->name, verb->arguments);
    print_paragraph(shell->out, &shell->style, usage, 18, slice_of(verb->summary));
}

static void print_variants(const Shell *shell) {
    Buffer names = {0};
    for (const Builtin *builtin = builtin_variants; builtin->name; builtin++) {
        buffer_printf(&names, "%s%s", builtin->name, builtin[1].name ? ", " : ".");
    }
    print_paragraph(shell->out, &shell->style, "", 18, buffer_slice(&names));
    buffer_destroy(&names);
}

static bool do_help(Shell *shell, Slice argument) {
    const Verb *verb = verb_named(argument);
    if (verb) {
        print_summary(shell, verb);
        if (verb->details) {
            print_paragraph(shell->out, &shell->style, "", 18, slice_of(verb->details));
        }
        if (verb->run == do_new) {
            print_variants(shell);
        }
        return true;
    }
    const bool on_moving =
        slice_among(argument, (const char *const[]){"move", "dash", "place", NULL}) >= 0;
    if (argument.length > 0 && !on_moving) {
        return verb_refuse(shell, argument);
    }
    if (shell->mode != MODE_REPLAY) {
        display_how_to_move(shell);
    }
    for (verb = verbs; !on_moving && verb->name; verb++) {
        if (verb->modes & shell->mode) {
            print_summary(shell, verb);
        }
    }
    return true;
}
