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
    if (controller->mode == MODE_REVIEW) {
        return reviewing_take_move(controller, effect);
    }
    return quiz_take_move(controller, effect);
}

/* After a wrong try, a move is the next try. */
static bool prepare_for_move(Controller *controller, SeatIndex who) {
    if (controller->mode == MODE_REVIEW && !controller_takes_moves(controller)) {
        return do_retry(controller, (Request){.who = who});
    }
    if (controller->mode == MODE_EXERCISE && controller->trial.state == TRY_RIGHT) {
        return controller_fail(controller, "this one is solved; Enter goes on");
    }
    return controller->mode != MODE_EXERCISE || quiz_go_on(controller);
}

/* The player has named only where the move ends. Any route will do if a lesson asks for no more. */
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
    const Move move = controller_move_for_enter(controller);
    if (move != NO_MOVE && controller_takes_moves(controller)) {
        return typing_run_move(controller, move);
    }
    if (controller->mode == MODE_PLAY) {
        controller->playing.paused = false;
        return true;
    }
    if (controller->mode == MODE_EXERCISE) {
        return quiz_go_on(controller);
    }
    if (controller->mode == MODE_REVIEW && controller->trial.state == TRY_WRONG) {
        return do_retry(controller, (Request){.who = who});
    }
    return do_next(controller, (Request){.who = who});
}

/*
 * On squares, "n" is a direction too. It stands for "next" only in a replay, with no step after it.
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
    const bool is_mistyped_move =
        token.kind == TOKEN_WORD && !verb_nearest(controller, first) && looks_like_moves(line);
    if (token.kind != TOKEN_WORD || is_mistyped_move) {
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
    line.failed |= asking->line.failed;
    const bool ok = !line.failed && run(controller, asking->who, buffer_slice(&line));
    buffer_destroy_into(&line, &controller->output.errors);
    return ok;
}

static bool take_answer(Controller *controller, Slice text) {
    Asking *asking = &controller->asking;
    Answer answer = asking->usual;
    buffer_clear(&asking->question);
    choice_reset(&controller->choice, controller_position(controller));
    if (slice_is(text, "y") || slice_is(text, "yes")) {
        answer = ANSWER_YES;
    } else if (slice_is(text, "n") || slice_is(text, "no")) {
        answer = ANSWER_NO;
    } else if (text.length > 0) {
        return controller_fail(controller, "that was neither yes nor no, so nothing was done");
    }
    asking->answers[asking->answered++] = answer;
    return run_action(controller);
}

bool typing_take_line(Controller *controller, Slice line) {
    if (controller_is_asking(controller)) {
        return take_answer(controller, slice_trim(line));
    }
    controller_begin_action(controller, controller_actor(controller), line);
    return run_action(controller);
}

bool typing_run_move(Controller *controller, Move move) {
    const MoveText text = move_text(&controller_rules(controller)->board, move);
    return typing_take_line(controller, slice_of(text.text));
}
