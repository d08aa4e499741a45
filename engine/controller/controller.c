#include "controller/controller.h"

#include "ai/net.h"
#include "base/code.h"
#include "base/control.h"
#include "base/utf8.h"
#include "controller/advice.h"
#include "controller/codes.h"
#include "controller/games.h"
#include "controller/guide.h"
#include "controller/quiz.h"
#include "controller/replay.h"
#include "controller/seats.h"
#include "controller/turns.h"
#include "controller/verbs.h"

/* ---- Moves, however they were given ---- */

static bool take_move(Controller *controller, const MoveEffect *effect) {
    if (controller->mode != MODE_PLAY && move_is_declaration(effect->move)) {
        return controller_fail(controller, "that is for a game in play");
    }
    if (controller_task(controller) == TASK_CHOOSE_COLOUR) {
        if (!controller->pasting) {
            return controller_fail(controller, "first \"choose orange\" or \"choose blue\"");
        }
        turns_choose(controller, BLUE); /* a record need not say so */
    }
    return controller->mode == MODE_PLAY     ? turns_propose(controller, effect)
           : controller->mode == MODE_REPLAY ? replay_explore(controller, effect->move)
                                             : quiz_try(controller, effect->move);
}

static bool take_picked(Controller *controller, Move move) {
    MoveEffect effect;
    game_try(controller_game(controller), move, &effect);
    return take_move(controller, &effect);
}

/* ---- What the importer finds in a line ---- */

static void hear_message(void *context, LogMessage message) {
    if (message.severity == SEVERITY_ERROR) {
        controller_fail(context, "%s", message.text);
    } else {
        controller_warn(context, "%s", message.text);
    }
}

static void keep_rest_of_line(Controller *controller, Slice rest) {
    buffer_clear(&controller->question.rest);
    buffer_add_bytes(&controller->question.rest, rest.at, rest.length);
}

static bool hear_move(void *context, LogMove move) {
    Controller *controller = context;
    const SeatIndex seat = cursor_seat(controller->cursor);
    const SeatIndex bot = controller->line_moves++ > 0 ? seat : seat ^ SECOND_SEAT;
    if (controller_task(controller) == TASK_MOVE && controller->mode == MODE_PLAY &&
        seat_is_bot(controller, bot) &&
        (bot == seat || token_is_move_word(token_peek(move.rest)))) {
        return controller_fail(
            controller, "%s is played by %s, so give one move at a time",
            player_name(colour_of(record_seating(controller->cursor->record), bot)),
            bot_name(controller->seats[bot].spec).text);
    }
    const bool ok = take_move(controller, move.effect);
    keep_rest_of_line(controller, controller->question.answered ? move.rest : slice_of(""));
    return ok && !controller->question.answered;
}

static bool hear_choice(void *context, Player colour) {
    turns_choose(context, colour);
    return true;
}

static bool hear_variant(void *context, Slice name) {
    return games_use_variant(context, name);
}

static bool play_or_keep_note(Controller *controller, Answer answer) {
    if (answer == ANSWER_YES) {
        return true;
    }
    return do_note(controller, buffer_slice(&controller->question.rest)) &&
           (answer == ANSWER_NO || controller_fail(controller, "kept as a note, and not played"));
}

static bool hear_doubtful_note(void *context, Slice moves) {
    Controller *controller = context;
    keep_rest_of_line(controller, controller->pasting ? slice_of("") : moves);
    return controller->pasting ||
           !controller_ask(controller, play_or_keep_note,
                           "\";\" begins a note. Play \"%.*s\" instead?", QUOTED_ARGS(moves));
}

static Importer *importer_of(Controller *controller) {
    static const LogListener listener = {hear_message, hear_move, hear_choice, hear_variant,
                                         hear_doubtful_note};
    LogBuilder *builder = &controller->importer.builder;
    builder->cursor = controller->cursor;
    builder->listener = &listener;
    builder->context = controller;
    builder->no_variations = controller->mode != MODE_PLAY;
    return &controller->importer;
}

static bool import(Controller *controller, Slice line) {
    Importer *importer = importer_of(controller);
    const RecordNode *end = controller->cursor->record->end;
    importer->builder.changes = controller->line_moves = 0;
    const bool ok = importer_read(importer, (Spot){.line = 1}, line);
    if (importer->builder.changes > 0) {
        if (end != controller->cursor->record->end) {
            controller_forget_analysis(controller);
        }
        controller_changed(controller);
        controller->output.board_changed = true;
        if (!controller->question.answered) {
            controller_moved(controller);
        }
    }
    return ok || controller->question.answered;
}

/* ---- Lines ---- */

/* It plays the move that is picked or on offer; or else the bots, the replay or the puzzles go on.
 */
static bool take_enter(Controller *controller) {
    const Move chosen = controller->mode == MODE_PLAY ? choice_move(&controller->choice)
                                                      : controller->choice.picked;
    controller->paused = false;
    if (!controller->scripted && chosen != NO_MOVE && !bot_is_to_act(controller)) {
        return take_picked(controller, chosen);
    }
    return controller->mode == MODE_PLAY ||
           (controller->mode == MODE_REPLAY ? do_next(controller, slice_of(""))
                                            : quiz_go_on(controller));
}

static bool take_mark(Controller *controller, int number) {
    const Click click = choice_take_mark(&controller->choice, controller_game(controller), number,
                                         controller_assists(controller));
    if (click == CLICK_NARROWED && controller->board_input == BOARD_TYPED_AT) {
        guide_turn(&controller->output.replies, controller);
    }
    return click == CLICK_DECIDED ? take_picked(controller, controller->choice.picked)
           : click == CLICK_NARROWED
               ? true
               : controller_fail(controller, "no move has that mark; \"moves\" lists them");
}

/* The list that `moves` gave may be copied from: a line with its number, or the number alone. */
static bool take_moves(Controller *controller, Slice line) {
    Slice rest = line;
    int number = 0;
    if (controller->mode == MODE_PUZZLE && controller->quiz.state == QUIZ_SOLVED) {
        return controller_fail(controller, "this one is solved; Enter goes on");
    }
    if (controller->mode == MODE_PUZZLE) { /* after a wrong try, a move is the next try */
        quiz_go_on(controller);
    }
    if (!controller->scripted && slice_to_int(slice_word(&rest, " "), 1, MAX_MOVES, &number)) {
        if (slice_trim(rest).length == 0) {
            return take_mark(controller, number);
        }
        line = controller->pasting ? line : rest;
    }
    /* Where a record leaves the choice unsaid, a bot that placed has to move before it goes on. */
    if (controller->pasting && controller_task(controller) == TASK_CHOOSE_COLOUR &&
        seat_is_bot(controller, FIRST_SEAT) && looks_like_moves(line) &&
        token_peek(line).kind != TOKEN_KEYWORD) {
        turns_choose(controller, BLUE);
        if (!turns_let_bot_act(controller, NULL)) {
            return false;
        }
    }
    return import(controller, line);
}

/* A pasted record may be headed "New game" or "Rematch". */
static bool is_title(const Controller *controller, const Verb *verb, Slice first, Slice rest) {
    if (!controller->pasting || lower(first.at[0]) == first.at[0]) {
        return false;
    }
    return slice_find(rest, "#;") > 0
               ? !verb->arguments[0] || verb->begins_titles
               : verb->run == do_rematch && game_ply(controller_game(controller)) == 0;
}

/* In play, anything that a record can hold is read as one's. On squares, "n" is then a move. */
static bool belongs_to_record(Controller *controller, Slice line, Slice first, Slice rest) {
    const Importer *importer = importer_of(controller);
    const Verb *verb = verb_named(controller, first);
    HeadingKind heading;
    if (importer->open_note.line > 0 || importer->builder.depth > 0) {
        return true;
    }
    if (first.length == 0 ||
        (verb && verb->modes & MODE_PLAY && !is_title(controller, verb, first, rest))) {
        return verb && !verb->run;
    }
    const bool misspelt = lower(first.at[0]) == first.at[0] && verb_nearest(controller, first);
    if (!misspelt && importer_sees_heading(importer, line, &heading) &&
        (heading == HEADING_TAGS || (controller->pasting && heading != HEADING_SETTING))) {
        return true;
    }
    /* In a paste, a word that is no command is more likely a slip in a move. */
    return importer_wants(importer, line) || is_digit(first.at[0]) ||
           (controller->pasting && !verb && !misspelt && rest.length > 0);
}

/* In a replay on squares, "n n" is a move, and "n 2" a command. */
static bool is_move_outside_play(const Controller *controller, Slice line, Slice first,
                                 Slice rest) {
    const Verb *verb = verb_named(controller, first);
    const bool puzzling = controller->mode == MODE_PUZZLE;
    return (puzzling && first.length > 0 && is_digit(first.at[0])) ||
           (looks_like_moves(line) &&
            (!verb || (first.length == 1 && (puzzling || looks_like_moves(rest)))));
}

static bool dispatch(Controller *controller, Slice line) {
    Slice rest = slice_trim(line);
    const Slice first = slice_word(&rest, " \t");
    rest = slice_trim(rest);
    if (code_in(line).length > 0) {
        return codes_take(controller, line);
    }
    if (slice_is(first, "[game]") || slice_is(first, "[variant]")) {
        return controller_fail(
            controller,
            "a log with sections is opened whole: use \"load FILE\", or \"slither play FILE\"");
    }
    if (controller->mode == MODE_PLAY ? belongs_to_record(controller, line, first, rest)
                                      : is_move_outside_play(controller, line, first, rest)) {
        return take_moves(controller, line);
    }
    if (first.length == 0 || slice_find(first, "#;") == 0) {
        return first.length > 0 || take_enter(controller);
    }
    const Verb *verb = verb_named(controller, first);
    Buffer argument = {0};
    buffer_add_clean(&argument, rest);
    const bool ok = argument.failed         ? controller_fail(controller, "out of memory")
                    : verb                  ? verb_run(controller, verb, buffer_slice(&argument))
                    : is_digit(first.at[0]) ? do_turn(controller, slice_trim(line))
                                            : verb_refuse(controller, first);
    buffer_destroy(&argument);
    return ok;
}

static bool read_line(Controller *controller, Slice raw, bool pasted) {
    Buffer line = {0};
    buffer_add_clean_with_tabs(&line, raw);
    controller->pasting = pasted;
    controller->listing_moves = false;
    const bool ok = line.failed ? controller_fail(controller, "out of memory")
                                : dispatch(controller, buffer_slice(&line));
    controller->pasting = false;
    buffer_destroy(&line);
    return ok;
}

bool controller_line(Controller *controller, Slice line) {
    if (controller->question.answered) {
        static const char *const answers[] = {"n", "y", "no", "yes", "", NULL};
        const int found = slice_among(slice_trim(line), answers);
        return controller_answer(controller, found < 0 ? ANSWER_CANCELLED : (Answer)(found % 2));
    }
    const bool ok = read_line(controller, line, false);
    return controller_end_paste(controller, ok) && ok;
}

static bool take_folded_code(Controller *controller) {
    Buffer *code = &controller->folded_code;
    const bool ok = code->failed ? controller_fail(controller, "out of memory")
                                 : code->length == 0 || codes_take(controller, buffer_slice(code));
    buffer_destroy(code);
    return ok;
}

/* Mail folds a long code, so its lines are kept until they make a sound one or the paste ends. */
bool controller_paste_line(Controller *controller, Slice line) {
    Buffer *code = &controller->folded_code;
    if (code->length == 0 && !code_may_go_on(line)) {
        return read_line(controller, line, true);
    }
    buffer_printf(code, "%.*s\n", SLICE_ARGS(line));
    return (!code->failed && code_may_go_on(buffer_slice(code))) || take_folded_code(controller);
}

bool controller_end_paste(Controller *controller, bool whole) {
    const bool code_ok = take_folded_code(controller);
    Importer *importer = importer_of(controller);
    const bool ok = !whole || controller->question.answered || importer_finish(importer);
    if (importer->builder.depth > 0) {
        builder_destroy(&importer->builder);
        controller_moved(controller);
    }
    builder_destroy(&importer->builder);
    *importer = (Importer){0};
    return ok && code_ok;
}

bool controller_answer(Controller *controller, Answer answer) {
    Question *question = &controller->question;
    bool (*answered)(Controller *, Answer) = question->answered;
    question->answered = NULL;
    bool ok = answered(controller, answer);
    Buffer rest = question->rest;
    question->rest = (Buffer){0};
    if (ok && answer == ANSWER_YES && slice_trim(buffer_slice(&rest)).length > 0) {
        ok = import(controller, buffer_slice(&rest));
        ok = controller_end_paste(controller, ok) && ok;
    }
    buffer_destroy(&rest);
    return ok;
}

/* ---- The board ---- */

bool controller_takes_picks(const Controller *controller) {
    return !controller->question.answered &&
           (person_is_to_move(controller) ||
            (controller->mode == MODE_REPLAY && !game_over(controller_game(controller))));
}

bool controller_click(Controller *controller, Space space, bool confirmed) {
    const Game *game = controller_game(controller);
    Choice *choice = &controller->choice;
    const Move shown = choice->picked;
    if (!controller_takes_picks(controller)) {
        return true;
    }
    if (space == NOWHERE) {
        controller_unpick(controller);
        return true;
    }
    const Click click = choice_click(choice, game, space, controller_assists(controller));
    choice->hovered = NOWHERE;
    if (click == CLICK_MISSED) {
        controller_say(controller,
                       position_placing(&game->position)
                           ? "No snake can be placed with its head on %s."
                           : "No move ends on %s; pick one of the numbered marks.",
                       space_name(&game_rules(game)->board, space).text);
    }
    return click != CLICK_DECIDED || (!confirmed && shown != choice->picked) ||
           take_picked(controller, choice->picked);
}

bool controller_point(Controller *controller, Space space) {
    const bool moved = controller_takes_picks(controller) && space != controller->choice.hovered;
    controller->choice.hovered = moved ? space : controller->choice.hovered;
    return moved;
}

void controller_pick(Controller *controller, int direction) {
    if (controller_takes_picks(controller)) {
        choice_step(&controller->choice, controller_game(controller), direction);
    }
}

void controller_unpick(Controller *controller) {
    if (!controller->question.answered) {
        controller->listing_moves = false;
        choice_reset(&controller->choice, controller_game(controller));
    }
}

/* ---- Jobs ---- */

static bool must_learn(const Controller *controller) {
    const Rules *rules = controller_rules(controller);
    const bool seated = bot_is_trained(controller->seats[FIRST_SEAT].spec) ||
                        bot_is_trained(controller->seats[SECOND_SEAT].spec);
    return controller->host->learn && controller->mode != MODE_PUZZLE && !rules_solo(rules) &&
           ((controller->trained && !rules->learned_is_usual) || (seated && !net_learned(rules)));
}

Job controller_job(const Controller *controller) {
    const bool bots_may_act = !controller->paused && !controller->finished &&
                              !controller->question.answered &&
                              controller->importer.builder.depth == 0;
    if (bots_may_act && must_learn(controller)) {
        return JOB_LEARN;
    }
    return controller->job != JOB_NONE                 ? controller->job
           : bots_may_act && bot_is_to_act(controller) ? JOB_BOT
                                                       : JOB_NONE;
}

bool controller_work(Controller *controller, const atomic_bool *stop, atomic_llong *done) {
    const Job job = controller_job(controller);
    controller->job = job == JOB_LEARN ? controller->job : JOB_NONE;
    switch (job) {
    case JOB_LEARN:
        controller->paused = !controller->host->learn(controller, stop);
        controller->trained &= !controller->paused;
        return !controller->paused;
    case JOB_BOT: {
        const bool ok = turns_let_bot_act(controller, stop);
        controller->paused |= (!ok || stop_requested(stop)) && bot_is_to_act(controller);
        return ok;
    }
    case JOB_HINT:
        return advice_give_hint(controller, stop);
    case JOB_ANALYSIS:
        return replay_analyse(controller, stop, done);
    case JOB_NONE:
        break;
    }
    return true;
}

void controller_destroy(Controller *controller) {
    builder_destroy(&controller->importer.builder);
    controller_forget_analysis(controller);
    quiz_destroy(&controller->quiz);
    seats_empty(controller);
    cursor_free(controller->cursor);
    buffer_destroy(&controller->folded_code);
    buffer_destroy(&controller->question.text);
    buffer_destroy(&controller->question.rest);
    output_clear(&controller->output);
}
