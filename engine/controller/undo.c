#include "controller/undo.h"

#include "controller/state.h"
#include "record/telling.h"

#include <stdlib.h>

bool may_undo(const Controller *controller, SeatIndex who) {
    const Record *record = controller->game->record;
    const RecordNode *last = record->end;
    const bool is_proposal = rules_have_pie(record->rules) && last->ply <= PLAYERS;
    if (last->ply == 0) {
        return false;
    }
    if (seat_is_away(controller, other_seat(who))) {
        return is_proposal ? who == FIRST_SEAT && record->chosen == NOBODY
                           : who == seat_of(record_seating(record), last->effect.mover);
    }
    /* A bot's opening placings are not taken back alone, since it would only make them again. */
    const int opening = rules_have_pie(record->rules) ? PLAYERS : 1;
    return !seat_is_bot(controller, FIRST_SEAT) || !controller_has_person(controller) ||
           last->ply > opening;
}

/* Against a bot, one step goes as far as the person's next turn. */
static bool step(Controller *controller, bool back) {
    Cursor *game = controller->game;
    bool moved = false;
    do {
        if (back ? !cursor_back(game)
                 : cursor_task(game) == TASK_CHOOSE_COLOUR || !cursor_redo(game)) {
            return moved && !back;
        }
        moved = true;
        cursor_end_here(game);
        if (!back && controller->preferences.scripted) {
            tell_move(&controller->output.events, game->record->rules, game->node);
        }
    } while (bot_is_to_act(controller) && controller_has_person(controller));
    return true;
}

/* Returns how many plies it went. */
static int step_through(Controller *controller, int count, bool back) {
    Cursor *game = controller->game;
    Record *record = game->record;
    const int start = game->node->ply;
    if (record->chosen == NOBODY && rules_have_pie(record->rules) && start > PLAYERS) {
        record->chosen = BLUE; /* The log left this unsaid. */
    }
    const RecordNode *reached = game->node;
    Player chosen = record->chosen;
    for (; count > 0 && step(controller, back); count--) {
        reached = game->node;
        chosen = record->chosen;
    }
    /* A last step that found no person's turn is itself undone. */
    while (game->node != reached && cursor_redo(game)) {
    }
    cursor_end_here(game);
    record->chosen = chosen;
    return abs(reached->ply - start);
}

static bool settle(Controller *controller) {
    controller->playing.paused = !controller_has_person(controller);
    controller_main_line_changed(controller);
    return controller_moved(controller);
}

bool do_undo(Controller *controller, Request request) {
    const Cursor *game = controller->game;
    int count = 1;
    if (!controller_read_count(controller, request.argument, &count)) {
        return false;
    }
    if (seat_is_away(controller, other_seat(request.who))) {
        count = 1;
    }
    const int plies = may_undo(controller, request.who) ? step_through(controller, count, true) : 0;
    if (plies == 0) {
        return controller_fail(controller, "there is nothing to undo");
    }
    const bool is_kept = !controller->preferences.scripted &&
                         variation_after(game->record, game->node) == game->node->next;
    controller_say(controller, "Took back %d move%s.%s", plies, plural(plies),
                   is_kept ? " With its notes, that line stays as a variation." : "");
    return settle(controller);
}

bool do_redo(Controller *controller, Request request) {
    int count = 1;
    if (!controller_read_count(controller, request.argument, &count)) {
        return false;
    }
    if (step_through(controller, count, false) == 0) {
        return controller_fail(controller, "there is nothing to redo");
    }
    return settle(controller);
}
