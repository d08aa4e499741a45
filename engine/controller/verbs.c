#include "controller/verbs.h"

#include "config/builtin.h"
#include "controller/advice.h"
#include "controller/codes.h"
#include "controller/games.h"
#include "controller/guide.h"
#include "controller/quiz.h"
#include "controller/replay.h"
#include "controller/seats.h"
#include "controller/turns.h"
#include "notation/move_text.h"
#include "words/ink.h"

static Action do_help;

/* clang-format off */
static const Verb verbs[] = {
    {"next", "[N]", MODE_REPLAY, do_next, "forward one move, or N; Enter does the same", .aliases = {"n"}},
    {"back", "[N]", MODE_REPLAY, do_back, "back one move, or N", .aliases = {"b"}},
    {"turn", "N", MODE_REPLAY, do_turn, "to the start of turn N; the number alone does the same", .aliases = {"t"}},
    {"goto", "N", MODE_REPLAY, do_goto, "to after the move that the log's file numbers N", .aliases = {"g"}},
    {"start", "", MODE_REPLAY, do_start, .summary = "to the start of the game"},
    {"end", "", MODE_REPLAY, do_end, .summary = "to the end of the game"},
    
    {"variation", "[N]", MODE_REPLAY, do_variation, "step into the nearest variation, or number N",
        "Playing a move in a replay starts one.", .aliases = {"v"}},
    {"variations", "", MODE_REPLAY, do_variations, .summary = "list them"},
    {"main", "", MODE_REPLAY, do_main, .summary = "back to the main line"},
    {"promote", "", MODE_REPLAY, do_promote, .summary = "swap this variation with the line that it leaves"},
    {"delete", "", MODE_REPLAY, do_delete, .summary = "remove this variation"},
    {"solution", "", MODE_PUZZLE, do_solution, .summary = "show the move"},
    {"skip", "", MODE_PUZZLE, do_skip, .summary = "on to the next one"},
    {"lessons", "[N]", MODE_PLAY | MODE_PUZZLE, do_lessons, "learn this game by playing it, from lesson N",
        "Without N, from the first that you have not done.", .aliases = {"lesson"}, .begins_titles = true},
    {"play", "", MODE_REPLAY, do_play, "play on from here",
        .details = "The new line is a game of its own. The file being replayed is not touched."},
    {"moves", "", MODE_ANY, do_moves, "list the legal moves, and what they lead to",
        .details = "Type a move, or the number of its mark. A mark that is red, or has a !, loses at once."},
    {"hint", "", MODE_ANY, do_hint, "a good move, and the reason",
        .details = "Ctrl-C ends the thinking early."},
    {"threats", "[on|off]", MODE_ANY, do_threats, "shade where the other head can go next", .begins_titles = true},
    {"tutor", "[on|off]", MODE_PLAY, do_tutor, "ask before a move that loses by force",
        "It looks four turns ahead, and asks only if another move holds. Where the bots are trained, it also asks before one that looks very bad.", .begins_titles = true},
    {"assist", "[on|off]", MODE_GAME, do_assist, "show what each move leads to",
        "It is on against the computer, and off between two people.", .begins_titles = true},
    {"undo", "[N]", MODE_PLAY, do_undo, "take back a move, or N",
        "Against the computer, its reply is taken back too.", .aliases = {"u"}},
    {"redo", "[N]", MODE_PLAY, do_redo, .summary = "play again what was taken back"},
    {"history", "", MODE_ANY, do_history, "the moves of the game", .aliases = {"list"}},
    {"rules", "", MODE_ANY, do_rules, .summary = "the rules of this game"},
    {"note", "TEXT", MODE_GAME, do_note, "write a note on the last move",
        .details = "Notes are saved with the game. In a replay, \"save\" writes them to the file."},
    {"analyze", "", MODE_GAME, do_analyze, "who stood better, and where the game turned",
        .aliases = {"analyse"}},
    {"review", "", MODE_GAME, do_review, .summary = "to the move that lost the game, and why"},
    {"mistake", "", MODE_GAME, do_mistake, "to the next mistake, with the better move",
        "It analyzes the game first, if need be, and adds its proofs as variations.", .aliases = {"m"}},
    {"replay", "", MODE_PLAY, do_replay, .summary = "step through this game"},
    {"choose", "COLOUR", MODE_PLAY, NULL, .summary = "under the pie rule, take Orange or Blue"},
    {"resign", "", MODE_PLAY, NULL, .summary = "give the game up"},
    {"draw", "", MODE_PLAY, NULL, "offer a draw", .details = "The other player has to accept it."},
    {"bot", "LEVEL [COLOUR]", MODE_PLAY, do_bot, "play the computer: easy, medium, hard or off",
        "It takes the side that is waiting, unless you name a colour.", .begins_titles = true},
    {"new", "[VARIANT]", MODE_PLAY, do_new, "start another game, of this variant or that",
        "The game in progress stays saved. VARIANT is a rules file, or one of these:", .begins_titles = true},
    {"rematch", "", MODE_PLAY, do_rematch, .summary = "swap colours, play again and keep the score"},
    {"code", "[CODE]", MODE_GAME, do_code, "the game as one word, to send; or take one",
        "To take a code or a link, it is enough to paste it. One that continues this game adds its moves.", .begins_titles = true},
    {"help", "[COMMAND]", MODE_ANY, do_help, "this list, or more on one command", .aliases = {"?", "h"}},
};
/* clang-format on */

/* The controller's own and then the front end's. Start with NULL; NULL follows the last. */
static const Verb *verb_after(const Controller *controller, const Verb *verb) {
    verb = !verb ? verbs : verb == &verbs[COUNT_OF(verbs) - 1] ? controller->host->verbs : verb + 1;
    return verb && verb->name ? verb : NULL;
}

const Verb *verb_named(const Controller *controller, Slice name) {
    const Verb *verb = verb_after(controller, NULL);
    while (verb && !slice_is(name, verb->name) && slice_among(name, verb->aliases) < 0) {
        verb = verb_after(controller, verb);
    }
    return verb;
}

const char *verb_nearest(const Controller *controller, Slice typed) {
    Guess guess = {.typed = typed};
    for (const Verb *verb = NULL; (verb = verb_after(controller, verb));) {
        if (verb->modes & controller->mode) {
            guess_offer(&guess, verb->name);
        }
    }
    return guess.best;
}

bool verb_refuse(Controller *controller, Slice typed) {
    const char *meant = verb_nearest(controller, typed);
    return meant ? controller_fail(controller, "\"%.*s\" is not a command; did you mean \"%s\"?",
                                   QUOTED_ARGS(typed), meant)
                 : controller_fail(controller,
                                   "\"%.*s\" is not a command or a move; \"help\" lists them",
                                   QUOTED_ARGS(typed));
}

bool verb_run(Controller *controller, const Verb *verb, Slice argument) {
    if (!(verb->modes & controller->mode)) {
        return controller_fail(controller,
                               controller->mode == MODE_PUZZLE
                                   ? "\"%s\" is not for puzzles or lessons; \"help\" lists what is"
                               : verb->modes == MODE_PUZZLE ? "\"%s\" is for \"slither puzzles\""
                               : controller->mode == MODE_PLAY
                                   ? "\"%s\" is for replays; \"replay\" opens this game as one"
                                   : "\"%s\" is for a game in play; \"play\" starts one from here",
                               verb->name);
    }
    if (slice_find(argument, "#;") > 0 && !verb->arguments[0]) {
        return controller_fail(controller, "\"%s\" takes nothing after it", verb->name);
    }
    if (argument.length == 0 && verb->arguments[0] && verb->arguments[0] != '[') {
        return controller_fail(controller, "write \"%s %s\"", verb->name, verb->arguments);
    }
    return verb->run(controller, argument);
}

static void write_summary(Buffer *out, const Verb *verb) {
    buffer_printf(out, "  %s%s%s %s\t%s\n", IN_INK(INK_STRONG, verb->name), verb->arguments,
                  verb->summary);
}

static bool do_help(Controller *controller, Slice argument) {
    Buffer *out = &controller->output.page;
    const Verb *verb = verb_named(controller, argument);
    if (verb) {
        write_summary(out, verb);
        buffer_printf(out, "%s%s", verb->details ? "\t" : "", verb->details ? verb->details : "");
        for (const Builtin *builtin = builtin_variants; verb->run == do_new && builtin->name;
             builtin++) {
            buffer_printf(out, " %s%s", builtin->name, builtin[1].name ? "," : ".");
        }
        buffer_add(out, verb->details ? "\n" : "");
        return true;
    }
    const bool on_moving =
        slice_among(argument, (const char *const[]){"move", "dash", "place", NULL}) >= 0;
    if (argument.length > 0 && !on_moving) {
        return verb_refuse(controller, argument);
    }
    if (controller->mode != MODE_REPLAY || on_moving) {
        guide_how_to_move(out, &controller_game(controller)->position);
    }
    while (!on_moving && (verb = verb_after(controller, verb))) {
        if (verb->modes & controller->mode) {
            write_summary(out, verb);
        }
    }
    return true;
}

/* ---- Completion ---- */

typedef struct {
    Buffer *candidates;
    Slice line;
    int word_length;
} Completion;

static void offer(const Completion *completion, const char *prefix, const char *whole) {
    char text[64];
    snprintf(text, sizeof text, "%s%s", prefix, whole);
    if (slice_alike(completion->line, slice_cut(slice_of(text), completion->line.length))) {
        buffer_printf(completion->candidates, "%s\n",
                      text + completion->line.length - completion->word_length);
    }
}

static void offer_arguments(const Completion *completion) {
    static const char *const lines[] = {"choose orange", "choose blue", "bot easy",   "bot medium",
                                        "bot hard",      "bot off",     "threats on", "threats off",
                                        "tutor on",      "tutor off",   "assist on",  "assist off"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        offer(completion, "", lines[i]);
    }
    for (const Builtin *builtin = builtin_variants; builtin->name; builtin++) {
        offer(completion, "new ", builtin->name);
    }
}

void verbs_complete(Buffer *candidates, const Controller *controller, Slice line, int word_length) {
    while (slice_starts(line, " ")) {
        line = slice_skip(line, 1);
    }
    const Completion completion = {candidates, line, word_length};
    for (const Verb *verb = NULL; (verb = verb_after(controller, verb));) {
        if (verb->modes & controller->mode) {
            offer(&completion, line.length > word_length ? "help " : "", verb->name);
        }
    }
    MoveIterator iterator;
    game_open_moves(controller_game(controller), &iterator);
    for (Move move; (move = move_iterator_next(&iterator)) != NO_MOVE;) {
        const MoveText written = move_text(&controller_rules(controller)->board, move);
        offer(&completion, "", written.text);
        if (move_kind(move) == MOVE_PLACE && line.length > 0) {
            offer(&completion, "", written.text + sizeof "place");
        }
    }
    if (controller->mode == MODE_PLAY && line.length > word_length) {
        offer_arguments(&completion);
    }
}
