#include "controller/verbs.h"

#include "config/builtin.h"
#include "controller/advice.h"
#include "controller/codes.h"
#include "controller/games.h"
#include "controller/playing.h"
#include "controller/quiz.h"
#include "controller/replaying.h"
#include "controller/reviewing.h"
#include "controller/seats.h"
#include "controller/undo.h"
#include "words/ink.h"
#include "words/refusal.h"

#include <stdio.h>

static Action do_help;

/* clang-format off */
static const Verb verbs[] = {
    {"next", "[N]", MODE_REPLAY | MODE_REVIEW, do_next, "go forward; Enter does the same", .aliases = {"n"}},
    {"back", "[N]", MODE_REPLAY | MODE_REVIEW, do_back, "go back", .aliases = {"b"}},
    {"turn", "N", MODE_REPLAY, do_turn, "go to the start of turn N; the number alone does the same", .aliases = {"t"}},
    {"goto", "N", MODE_REPLAY, do_goto, "go to after the move that the log's file numbers N", .aliases = {"g"}},
    {"start", "", MODE_REPLAY, do_start, .summary = "go to the start of the game"},
    {"end", "", MODE_REPLAY, do_end, .summary = "go to the end of the game"},
    {"variation", "[N]", MODE_REPLAY, do_variation, "step into the nearest variation, or number N",
     "Playing a move in a replay starts one.", .aliases = {"v"}},
    {"variations", "", MODE_REPLAY, do_variations, .summary = "list them"},
    {"main", "", MODE_REPLAY, do_main, .summary = "go back to the main line"},
    {"promote", "", MODE_REPLAY, do_promote, .summary = "swap this variation with the line that it leaves"},
    {"delete", "", MODE_REPLAY, do_delete, .summary = "remove this variation"},
    {"retry", "", MODE_REVIEW, do_retry, "hide the two moves, and try this moment again",
     .details = "Any move that you make in a review is judged, and changes nothing."},
    {"play", "", MODE_REPLAY | MODE_REVIEW, do_play, "play on from here",
     .details = "That makes a game of its own. The game that you were looking at stays as it is."},
    {"close", "", MODE_REPLAY | MODE_REVIEW | MODE_EXERCISE, do_close, .summary = "go back to the game"},
    {"solution", "", MODE_EXERCISE, do_solution, .summary = "show the move"},
    {"skip", "", MODE_EXERCISE, do_skip, .summary = "go on to the next one"},

    {"moves", "", ALL_MODES, do_moves, "list the legal moves, and what they lead to",
     .details = "Type a move, or the number of its mark. A move that loses at once has no mark."},
    {"hint", "", ALL_MODES, do_hint, "show a good move, and the reason", .details = "Ctrl-C ends the thinking early."},
    {"undo", "[N]", MODE_PLAY, do_undo, "take back a move, or N",
     "Against the computer, its reply is taken back too.", .aliases = {"u"}},
    {"redo", "[N]", MODE_PLAY, do_redo, .summary = "play again what was taken back"},
    {"threats", "[on|off]", ALL_MODES, do_threats, .summary = "show where the other head can go next"},
    {"timers", "[on|off]", ALL_MODES, do_timers, .summary = "show when every segment leaves its space"},
    {"assist", "[on|off]", MODE_PLAY | MODE_REPLAY, do_assist, "show what each move leads to",
     .details = "It is on against the computer, and off between two people."},
    {"tutor", "[on|off]", MODE_PLAY, do_tutor, "ask before a move that loses by force",
     .details = "It looks four turns ahead, and asks only if another move holds. Where the bots are trained, it also asks before a move that looks very bad."},
    {"history", "", ALL_MODES, do_history, "list the moves of the game", .aliases = {"list"}},
    {"rules", "", ALL_MODES, do_rules, .summary = "show the rules of this game"},
    {"note", "TEXT", MODE_PLAY | MODE_REPLAY, do_note, "write a note on the last move",
     .details = "Notes are saved with the game. In a replay of a file, \"save\" writes them to it."},
    {"review", "", MODES_OF_A_GAME, do_review, "show the moments that decided the game",
     "Each is shown before its move, with a better one, and you can try it again.",
     .aliases = {"analyze", "analyse", "mistake", "m"}},
    {"replay", "", MODE_PLAY | MODE_REVIEW, do_replay, .summary = "step through this game"},
    {"choose", "COLOUR", MODE_PLAY, do_choose, .summary = "under the pie rule, take Orange or Blue"},
    {"resign", "", MODE_PLAY, do_resign, .summary = "give the game up"},
    {"draw", "", MODE_PLAY, do_draw, .summary = "offer a draw, or accept one"},
    {"names", "A,B", MODE_PLAY, do_names, .summary = "name the players, Orange first"},
    {"bot", "LEVEL [COLOUR]", MODE_PLAY, do_bot, "play the computer: easy, medium, hard or off",
     .details = "It takes the side that is waiting, unless you name a colour."},
    {"new", "[VARIANT]", MODE_PLAY, do_new, "start another game, of this variant or that",
     .details = "The game in progress stays saved. VARIANT is a rules file, or one of these:"},
    {"rematch", "", MODE_PLAY, do_rematch, .summary = "swap colours, play again and keep the score"},
    {"lessons", "[N]", MODE_PLAY | MODE_EXERCISE, do_lessons, "learn this game by playing it, from lesson N",
     "Without N, it goes on from the first that you have not done.", .aliases = {"lesson"}},
    {"code", "[CODE]", MODES_OF_A_GAME, do_code, "give the game as one word, to send; or take one",
     .details = "To take a code or a link, it is enough to paste it."},
    {"help", "[COMMAND]", ALL_MODES, do_help, "show this list, or more on one command", .aliases = {"?", "h"}},
};
/* clang-format on */

/* The front end's verbs follow the controller's own. Returns NULL after the last. */
static const Verb *verb_after(const Controller *controller, const Verb *verb) {
    const Verb *next = verb + 1;
    if (verb == &verbs[COUNT_OF(verbs) - 1]) {
        next = controller->host->verbs;
    }
    return next && next->name ? next : NULL;
}

const Verb *controller_verb(const Controller *controller, Slice name) {
    for (const Verb *verb = verbs; verb; verb = verb_after(controller, verb)) {
        if (slice_is(name, verb->name) || slice_among(name, verb->aliases) >= 0) {
            return verb;
        }
    }
    return NULL;
}

const char *verb_nearest(const Controller *controller, Slice typed) {
    Guess guess = {.typed = typed};
    for (const Verb *verb = verbs; verb; verb = verb_after(controller, verb)) {
        if (verb->modes & controller->mode) {
            guess_offer(&guess, verb->name);
        }
    }
    return guess.best;
}

bool verb_refuse(Controller *controller, Slice typed) {
    const char *meant = verb_nearest(controller, typed);
    if (meant) {
        return controller_fail(controller, "\"%.*s\" is not a command; did you mean \"%s\"?",
                               QUOTED_ARGS(typed), meant);
    }
    return controller_fail(controller, "\"%.*s\" is not a command or a move; \"help\" lists them",
                           QUOTED_ARGS(typed));
}

static bool refuse_mode(Controller *controller, const Verb *verb) {
    const char *why = "is not for a review; \"close\" goes back to the game";
    if (controller->mode == MODE_EXERCISE) {
        why = "is not for puzzles or lessons; \"help\" lists what is";
    } else if (verb->modes == MODE_EXERCISE) {
        why = "is for puzzles and lessons";
    } else if (verb->modes == MODE_REVIEW) {
        why = "is for a review; \"review\" begins one";
    } else if (controller->mode == MODE_PLAY) {
        why = "is for replays; \"replay\" opens this game as one";
    } else if (controller->mode == MODE_REPLAY && controller->live) {
        why = "is for the game in play; \"close\" goes back to it";
    } else if (controller->mode == MODE_REPLAY) {
        why = "is for a game in play; \"play\" starts one from here";
    }
    return controller_fail(controller, "\"%s\" %s", verb->name, why);
}

bool verb_run(Controller *controller, const Verb *verb, Request request) {
    if (!(verb->modes & controller->mode)) {
        return refuse_mode(controller, verb);
    }
    if (slice_find(request.argument, "#;") > 0 && !verb->arguments[0]) {
        return controller_fail(controller, "\"%s\" takes nothing after it", verb->name);
    }
    if (request.argument.length == 0 && verb->arguments[0] && verb->arguments[0] != '[') {
        return controller_fail(controller, "write \"%s %s\"", verb->name, verb->arguments);
    }
    return verb->run(controller, request);
}

static void write_summary(Buffer *out, const Verb *verb) {
    buffer_printf(out, "  %s%s%s %s\t%s\n", IN_INK(INK_STRONG, verb->name), verb->arguments,
                  verb->summary);
}

static void write_details(Buffer *out, const Verb *verb) {
    write_summary(out, verb);
    if (!verb->details) {
        return;
    }
    buffer_printf(out, "\t%s", verb->details);
    for (const Builtin *builtin = builtin_variants; verb->run == do_new && builtin->name;
         builtin++) {
        buffer_printf(out, " %s%s", builtin->name, builtin[1].name ? "," : ".");
    }
    buffer_add(out, "\n");
}

static void write_how_to_move(Buffer *out, const Position *position) {
    const Rules *rules = position->rules;
    const InForce *settings = position->in_force;
    Move example = move_of_kind(MOVE_STEPS);
    for (int step = 0; step < settings->move.steps.high; step++) {
        const bool is_bent = step > 0 && settings->move.bends != 0;
        example = move_then(example, is_bent ? DIRECTIONS - 1 : 0);
    }
    if (rules_placings(rules) > 0) {
        buffer_add(out, "  To place\tname the snake's spaces, head first\n");
    }
    buffer_printf(out, "  To move\t%s, as in \"%s\"; the space to end on; or its number\n",
                  steps_text(settings->move.steps, "direction").text,
                  move_text(&rules->board, example).text);
    if (settings->dash.steps > 0) {
        buffer_printf(out, "  To dash\t\"%s\": %d steps, from length %d, at a cost of %d\n",
                      move_text(&rules->board, move_dash(0, 1)).text, settings->dash.steps,
                      settings->dash.min_length, settings->dash.cost);
    }
    if (settings->dash.steps > 0 && settings->dash.bends > 0) {
        buffer_printf(out, "  To bend it\tgive its steps as far as the bend, as in \"%s\"\n",
                      move_text(&rules->board, move_then(move_dash(0, 1), 1)).text);
    }
}

static bool do_help(Controller *controller, Request request) {
    static const char *const on_moving[] = {"move", "dash", "place", NULL};
    Buffer *out = &controller->output.page;
    const Slice topic = request.argument;
    if (controller_verb(controller, topic)) {
        write_details(out, controller_verb(controller, topic));
        return true;
    }
    if (topic.length > 0 && slice_among(topic, on_moving) < 0) {
        return verb_refuse(controller, topic);
    }
    if (controller->mode != MODE_REPLAY || topic.length > 0) {
        write_how_to_move(out, &controller_position(controller)->position);
    }
    for (const Verb *verb = verbs; verb && topic.length == 0; verb = verb_after(controller, verb)) {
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

void controller_complete(Buffer *candidates, const Controller *controller, Slice line,
                         int word_length) {
    while (slice_starts(line, " ")) {
        line = slice_skip(line, 1);
    }
    const Completion completion = {candidates, line, word_length};
    for (const Verb *verb = verbs; verb; verb = verb_after(controller, verb)) {
        if (verb->modes & controller->mode) {
            offer(&completion, line.length > word_length ? "help " : "", verb->name);
        }
    }
    MoveIterator iterator;
    game_open_moves(controller_position(controller), &iterator);
    for (Move move = move_iterator_next(&iterator); move != NO_MOVE;
         move = move_iterator_next(&iterator)) {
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
