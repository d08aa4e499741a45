#include "controller/undo.h"

#include "controller/state.h"
#include "record/telling.h"

#include <stdlib.h>

bool may_undo(const Controller *controller, SeatIndex who) {
    const Record *record = controller->game->record;
    const RecordNode *last = record->end;
    if (last->ply == 0) {
        return false;
    }
    if (seat_is_away(controller, other_seat(who))) {
        if (rules_have_pie(record->rules) && last->ply <= PLAYERS) {
            return who == FIRST_SEAT && record->chosen == NOBODY;
        }
        return who == seat_of(record_seating(record), last->effect.mover);
    }
    /* A bot's opening placings are not taken back alone, since it would only make them again. */
    return !seat_is_bot(controller, FIRST_SEAT) || !controller_has_person(controller) ||
           last->ply > opening_plies(record->rules);
}

/* Against a bot, a step either way goes as far as the person's turn. */
typedef bool Step(Controller *controller);

static bool step_back(Controller *controller) {
    while (cursor_back(controller->game)) {
        cursor_end_here(controller->game);
        if (!bot_is_to_act(controller) || !controller_has_person(controller)) {
            return true;
        }
    }
    return false;
}

static bool step_forward(Controller *controller) {
    Cursor *game = controller->game;
    const RecordNode *start = game->node;
    while (cursor_task(game) != TASK_CHOOSE_COLOUR && cursor_redo(game)) {
        cursor_end_here(game);
        if (controller->preferences.scripted) {
            tell_move(&controller->output.events, game->record->rules, game->node);
        }
        if (!bot_is_to_act(controller) || !controller_has_person(controller)) {
            break;
        }
    }
    return game->node != start;
}

/* Takes up to `count` steps, and returns how many plies they came to. */
static int step_through(Controller *controller, int count, Step *step) {
    Cursor *game = controller->game;
    Record *record = game->record;
    const int start = game->node->ply;
    if (record->chosen == NOBODY && rules_have_pie(record->rules) && start > PLAYERS) {
        record->chosen = BLUE; /* The log left this unsaid. */
    }
    const RecordNode *reached = game->node;
    Player chosen = record->chosen;
    for (; count > 0 && step(controller); count--) {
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
    const int plies =
        may_undo(controller, request.who) ? step_through(controller, count, step_back) : 0;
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
    if (step_through(controller, count, step_forward) == 0) {
        return controller_fail(controller, "there is nothing to redo");
    }
    return settle(controller);
}
