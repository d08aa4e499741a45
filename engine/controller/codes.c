#include "controller/codes.h"

#include "base/code.h"
#include "controller/state.h"
#include "import/load.h"
#include "record/game_code.h"
#include "record/kinship.h"
#include "record/telling.h"

bool do_code(Controller *controller, Request request) {
    if (request.argument.length > 0) {
        return codes_take(controller, request.argument);
    }
    const Record *record = controller->game->record;
    if (!game_code_write(&controller->output.code, record, record->end)) {
        buffer_clear(&controller->output.code);
        return controller_fail(
            controller,
            "this game's code would pass the limit of %d characters; save it, and send the file",
            MAX_CODE_LENGTH);
    }
    return true;
}

/* Returns NULL, having said why, if the text has no code or its log has any error. */
static Cursor *open_code(Controller *controller, Slice text) {
    Diagnostics diagnostics = {0};
    Source source = {0};
    Log log = {0};
    if (!has_code(text)) {
        controller_fail(controller, "there is no game's code in that; one begins with \"sl1\"");
    } else if (source_from_bytes(&source, CODE_NAME, text, &diagnostics)) {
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

static void tell_new_moves(Controller *controller, const RecordNode *known) {
    const Record *record = controller->game->record;
    for (const RecordNode *node = record_next(record, known); node;
         node = record_next(record, node)) {
        tell_move(&controller->output.events, record->rules, node);
        tell_choice(&controller->output.events, record, node);
    }
}

bool controller_catch_up(Controller *controller, const Record *sent) {
    const Record *own = controller->game->record;
    const RecordNode *known = own->end;
    const Kinship kinship = record_kinship(sent, own);
    if (kinship == KIN_EARLIER) {
        controller_enter(controller, MODE_PLAY);
        return controller_fail(controller,
                               "that is an older state of this game; the board shows the latest");
    }
    if (!cursor_catch_up(controller->game, sent)) {
        return controller_no_memory(controller);
    }
    if (kinship == KIN_SAME) {
        controller_say(controller, "That is this game, with no new move.");
    } else if (controller->preferences.scripted) {
        tell_new_moves(controller, known);
    }
    controller_main_line_changed(controller);
    return controller_enter(controller, MODE_PLAY);
}

/* Opens a game other than the one in play, and takes `sent` over. */
static bool open_other_game(Controller *controller, Cursor *sent, Kinship kinship) {
    const Host *host = controller->host;
    Cursor *stored = host->reopen ? host->reopen(controller, sent->record) : NULL;
    if (stored) {
        controller_play(controller, stored);
        const bool ok = controller_catch_up(controller, sent->record);
        cursor_free(sent);
        return ok;
    }
    if (kinship == KIN_FORK) {
        controller_say(controller,
                       "That game went another way than the last one, so both are kept.");
    }
    controller_play(controller, sent);
    controller_changed(controller);
    return true;
}

bool codes_take(Controller *controller, Slice text) {
    Cursor *sent = open_code(controller, text);
    if (!sent) {
        return false;
    }
    const Kinship kinship =
        controller->live ? record_kinship(sent->record, controller->game->record) : KIN_OTHER;
    bool ok = false;
    if (is_same_game(kinship)) {
        ok = controller_catch_up(controller, sent->record);
    } else if (controller_leave_game(controller)) {
        return open_other_game(controller, sent, kinship);
    }
    cursor_free(sent);
    return ok;
}
