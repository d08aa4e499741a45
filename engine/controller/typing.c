#include "controller/typing.h"

#include "base/code.h"
#include "controller/advice.h"
#include "controller/codes.h"
#include "controller/playing.h"
#include "controller/quiz.h"
#include "controller/replaying.h"
#include "controller/reviewing.h"
#include "controller/verbs.h"
#include "import/guess.h"
#include "notation/move_text.h"

static bool take_move(Controller *controller, SeatIndex who, const MoveEffect *effect) {
    if (controller->mode == MODE_PLAY) {
        return playing_take_move(controller, who, effect);
    }
    if (move_is_declaration(effect->move)) {
        return controller_fail(controller, "that is for a game in play");
    }
    if (controller->mode == MODE_REPLAY) {
        return replaying_take_move(controller, effect);
    }
    return controller->mode == MODE_REVIEW ? reviewing_take_move(controller, effect)
                                           : quiz_take_move(controller, effect);
}

/* After a wrong try, a move is the next try. */
static bool prepare_for_move(Controller *controller, SeatIndex who) {
    if (controller->mode == MODE_REVIEW && !controller_takes_moves(controller)) {
        return do_retry(controller, (Request){.who = who});
    }
    if (controller->mode == MODE_EXERCISE && controller->quiz.trial.state == TRY_RIGHT) {
        return controller_fail(controller, "this one is solved; Enter goes on");
    }
    return controller->mode != MODE_EXERCISE || quiz_go_on(controller);
}

/* The player has named only where the move ends. A lesson that asks no more takes any route. */
static bool take_end(Controller *controller, SeatIndex who, Space end, bool is_numbered) {
    const Game *game = controller_position(controller);
    const bool any_route = !is_numbered && controller->mode == MODE_EXERCISE &&
                           quiz_exercise(controller)->target == end;
    choice_reset(&controller->choice, game);
    if (choice_click(&controller->choice, &controller->survey, game, end) == CLICK_NARROWED &&
        !any_route) {
        controller->output.board_changed = true;
        return true;
    }
    MoveEffect effect;
    game_try(game, controller->choice.picked, &effect);
    return take_move(controller, who, &effect);
}

/* A line that `moves` listed may be typed again, with its number. */
static Slice without_number(Slice text) {
    Slice rest = text;
    const bool is_numbered = slice_to_int(slice_word(&rest, " "), 1, MAX_MOVES, &(int){0});
    return is_numbered && slice_trim(rest).length > 0 ? slice_trim(rest) : text;
}

static bool read_move(Controller *controller, SeatIndex who, Slice text) {
    const bool is_numbered = is_digit(text.at[0]);
    const Space end =
        survey_end_named(&controller->survey, &controller_rules(controller)->board, text);
    MoveEffect effect;
    Problem problem;
    if (move_read(controller_position(controller), text, &effect, &problem) == PARSED_MOVE) {
        return take_move(controller, who, &effect);
    }
    if (end != NOWHERE) {
        return take_end(controller, who, end, is_numbered);
    }
    if (slice_to_int(text, 0, INT_MAX, &(int){0})) {
        return controller_fail(controller, "no move has that number; \"moves\" lists them");
    }
    return controller_fail(controller, "%s", problem.message);
}

/* A note may follow a move, after # or a semicolon. */
static bool take_move_and_note(Controller *controller, SeatIndex who, Slice line) {
    const int mark = slice_find(line, "#;");
    const Slice text = without_number(slice_trim((Slice){line.at, mark}));
    const Slice note = slice_trim(slice_skip(line, mark + 1));
    const bool takes_notes = controller->mode == MODE_PLAY || controller->mode == MODE_REPLAY;
    if (mark < line.length && line.at[mark] == ';' && is_only_moves(note)) {
        return controller_fail(controller, "type one move at a time, or begin a note with #");
    }
    if (text.length > 0 &&
        !(prepare_for_move(controller, who) && read_move(controller, who, text))) {
        return false;
    }
    return note.length == 0 || !takes_notes || do_note(controller, (Request){who, note});
}

/* Enter plays the move that is picked or on offer; or else it goes on. */
static bool take_enter(Controller *controller, SeatIndex who) {
    const Choice *choice = &controller->choice;
    const Move move = controller->mode == MODE_PLAY ? choice_move(choice) : choice->picked;
    if (move != NO_MOVE && controller_takes_moves(controller)) {
        return typing_run_move(controller, move);
    }
    if (controller->mode == MODE_PLAY) {
        controller->playing.paused = false;
        return true;
    }
    if (controller->mode == MODE_REPLAY) {
        return do_next(controller, (Request){.who = who});
    }
    if (controller->mode == MODE_EXERCISE) {
        return quiz_go_on(controller);
    }
    return controller->reviewing.trial.state == TRY_WRONG
               ? do_retry(controller, (Request){.who = who})
               : reviewing_step(controller, 1);
}

/* On squares, "n" is both a direction and short for "next". Only a replay takes it alone as that.
 */
static bool is_verb(const Controller *controller, const Verb *verb, Slice first, Slice rest) {
    if (!verb || token_peek(first).kind != TOKEN_DIRECTION) {
        return verb != NULL;
    }
    return controller->mode == MODE_REPLAY && !token_is_step(token_peek(rest));
}

static bool run(Controller *controller, SeatIndex who, Slice line) {
    Slice rest = line;
    const Slice first = slice_word(&rest, " ");
    const Verb *verb = controller_verb(controller, first);
    const Token token = token_peek(line);
    controller->listing_moves = false;
    if (line.length == 0) {
        return take_enter(controller, who);
    }
    if (is_verb(controller, verb, first, rest)) {
        return verb_run(controller, verb, (Request){who, slice_trim(rest)});
    }
    if (has_code(line)) {
        return codes_take(controller, line);
    }
    if (controller->mode == MODE_REPLAY && slice_to_int(line, 0, INT_MAX, &(int){0})) {
        return do_turn(controller, (Request){who, line});
    }
    if (slice_is(line, "swap") && controller->mode == MODE_PLAY) {
        return playing_choose(controller, who, ORANGE);
    }
    const bool is_slip_in_move =
        token.kind == TOKEN_WORD && !verb_nearest(controller, first) && looks_like_moves(line);
    if (token.kind != TOKEN_WORD || is_slip_in_move) {
        return take_move_and_note(controller, who, line);
    }
    return verb_refuse(controller, first);
}

/* The line is copied, since running it may begin another action. */
static bool run_action(Controller *controller) {
    Asking *asking = &controller->asking;
    Buffer line = {0};
    buffer_add(&line, buffer_text(&asking->line));
    asking->asked = 0;
    const bool ok = line.failed || asking->line.failed
                        ? controller_no_memory(controller)
                        : run(controller, asking->who, buffer_slice(&line));
    buffer_destroy(&line);
    return ok;
}

bool typing_run(Controller *controller, SeatIndex who, Slice line) {
    controller_begin_action(controller, who, line);
    return run_action(controller);
}

bool typing_run_move(Controller *controller, Move move) {
    const MoveText text = move_text(&controller_rules(controller)->board, move);
    return typing_run(controller, controller_actor(controller), slice_of(text.text));
}

bool typing_answer(Controller *controller, Slice answer) {
    Asking *asking = &controller->asking;
    const bool is_yes = slice_is(answer, "y") || slice_is(answer, "yes");
    const bool is_no = slice_is(answer, "n") || slice_is(answer, "no");
    buffer_clear(&asking->question);
    choice_reset(&controller->choice, controller_position(controller));
    if (answer.length > 0 && !is_yes && !is_no) {
        return controller_fail(controller, "that was neither yes nor no, so nothing was done");
    }
    const Answer given = is_yes ? ANSWER_YES : ANSWER_NO;
    asking->answers[asking->answered++] = answer.length == 0 ? asking->usual : given;
    return run_action(controller);
}
