#include "controller/codes.h"

#include "base/code.h"
#include "base/utf8.h"
#include "controller/games.h"
#include "controller/quiz.h"
#include "controller/seats.h"
#include "controller/turns.h"
#include "import/load.h"
#include "record/game_code.h"
#include "variant/compare.h"

bool do_code(Controller *controller, Slice argument) {
    if (argument.length > 0) {
        return codes_take(controller, argument);
    }
    Buffer *code = &controller->output.code;
    const Record *record = controller->cursor->record;
    game_code_write(code, record, record->end, true);
    if (code->length > MAX_CODE_LENGTH) {
        buffer_clear(code);
        return controller_fail(
            controller,
            "this game's code would pass the limit of %d characters; save it, and send the file",
            MAX_CODE_LENGTH);
    }
    return true;
}

/* NULL, having said why, unless all of it is sound. */
static Cursor *open_code(Controller *controller, Slice code) {
    Diagnostics diagnostics = {0};
    Source source = {0};
    Log log = {0};
    if (code_in(code).length == 0) {
        controller_fail(controller, "that is no game's code; one begins with \"sl1\", and has only "
                                    "letters, digits, - and _");
    } else if (source_from_bytes(&source, CODE_NAME, code, &diagnostics)) {
        log = log_read(&source, (LogRequest){0}, &diagnostics);
    }
    if (diagnostics.errors > 0) {
        controller_fail(controller, "%s", buffer_text(&diagnostics.first_error));
        cursor_free(log.cursor);
        log.cursor = NULL;
    }
    source_destroy(&source);
    diagnostics_destroy(&diagnostics);
    return log.cursor;
}

/* How many moves they begin with alike; -1 if they are not even the same game. */
static int moves_in_common(const Record *a, const Record *b) {
    const bool choices_agree = a->chosen == b->chosen || a->chosen == NOBODY || b->chosen == NOBODY;
    if (a->seed != b->seed || !rules_play_alike(a->rules, b->rules)) {
        return -1;
    }
    const RecordNode *one = &a->start;
    for (const RecordNode *other = &b->start;
         one != a->end && other != b->end && one->next->effect.move == other->next->effect.move;
         other = other->next) {
        one = one->next;
    }
    return choices_agree ? one->ply : min_int(one->ply, 1);
}

/* The choice of colour moves no one to another seat, so the seats of both records are alike. */
static bool catch_up(Controller *controller, const Record *sent) {
    Cursor *cursor = controller->cursor;
    if (controller->mode == MODE_REPLAY) {
        if (!games_leave(controller, false)) {
            return false;
        }
        controller->mode = MODE_PLAY;
        seats_take_logged_opponent(controller);
    }
    bool ok = cursor_goto(cursor, cursor->record->end);
    for (SeatIndex seat = 0; seat < SEATS; seat++) {
        if (sent->seats[seat].name[0]) {
            text_format(cursor->record->seats[seat].name, NAME_SIZE, "%s", sent->seats[seat].name);
        }
    }
    for (const RecordNode *node = &sent->start; ok && node; node = record_next(sent, node)) {
        ok = node->ply <= cursor->node->ply || turns_play(controller, node->effect.move);
        if (ok && cursor_task(cursor) == TASK_CHOOSE_COLOUR && node->ply == PLAYERS &&
            sent->chosen != NOBODY) {
            turns_choose(controller, sent->chosen);
        }
    }
    return ok;
}

static bool replace_game(Controller *controller, Cursor *sent) {
    if (!games_leave(controller, false)) {
        cursor_free(sent);
        return false;
    }
    quiz_destroy(&controller->quiz);
    controller->mode = MODE_PLAY;
    seats_empty(controller);
    controller_open(controller, sent);
    seats_take_logged_opponent(controller);
    controller_changed(controller);
    return true;
}

static bool replace_if_meant(Controller *controller, Answer answer) {
    Cursor *sent = answer == ANSWER_YES
                       ? open_code(controller, buffer_slice(&controller->question.rest))
                       : NULL;
    buffer_clear(&controller->question.rest);
    return sent ? replace_game(controller, sent)
                : controller_fail(controller, "the game is as it was");
}

bool codes_take(Controller *controller, Slice code) {
    const Record *own = controller->cursor->record;
    Cursor *sent = open_code(controller, code);
    if (!sent) {
        return false;
    }
    const int common = moves_in_common(own, sent->record);
    const int plies = sent->record->end->ply;
    if (controller->mode == MODE_PUZZLE ||
        (common < own->end->ply && (own->end->ply == 0 || controller->scripted)) ||
        (common < 0 && own->end->result.ending != ENDING_NONE)) {
        return replace_game(controller, sent);
    }
    bool ok = true;
    if (common == own->end->ply && (plies > common || sent->record->chosen != own->chosen)) {
        ok = catch_up(controller, sent->record);
    } else if (common == own->end->ply) {
        controller_say(controller, "That is this game, with no new move.");
    } else {
        buffer_clear(&controller->question.rest);
        buffer_add_bytes(&controller->question.rest, code.at, code.length);
        controller_ask(
            controller, replace_if_meant,
            common < 0 ? "That code is of another game. Open it, and leave this one?"
            : common == plies
                ? "That code is older than this game: it lacks the moves from turn %d on. Open it "
                  "anyway?"
                : "That code does not continue this game: it differs in turn %d. Open it anyway?",
            turn_of_ply(own->rules, common + 1));
    }
    cursor_free(sent);
    return ok;
}
