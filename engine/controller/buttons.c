#include "controller/buttons.h"

#include "base/utf8.h"
#include "controller/state.h"
#include "controller/undo.h"

#define ENTER ""

void view_add_button(View *view, ButtonRank rank, const char *label, const char *line) {
    if (view->button_count < MOST_BUTTONS) {
        Button *button = &view->buttons[view->button_count++];
        button->rank = rank;
        text_format(button->label, PHRASE_SIZE, "%s", label);
        text_format(button->line, PHRASE_SIZE, "%s", line);
    }
}

/* Adds a button for the move that Enter would play. Returns false if there is no such move. */
static bool add_confirmation(View *view) {
    MoveEffect effect;
    if (view->offer == NO_MOVE || !game_try(view->scene.game, view->offer, &effect)) {
        return false;
    }
    Phrase label = "Place here";
    if (move_slides(view->offer)) {
        text_format(label, PHRASE_SIZE, "%s to %s",
                    move_kind(view->offer) == MOVE_DASH ? "Dash" : "Go",
                    space_name(view->scene.board, effect.snake.head).text);
    }
    view_add_button(view, BUTTON_MAIN, label, ENTER);
    return true;
}

static void add_switches(View *view, const Controller *controller) {
    const Preferences *preferences = &controller->preferences;
    if (!rules_solo(controller_rules(controller))) {
        view_add_button(view, BUTTON_MORE, preferences->threats ? "Hide threats" : "Show threats",
                        "threats");
    }
    view_add_button(view, BUTTON_MORE,
                    preferences->all_timers ? "Show fewer timers" : "Show all timers", "timers");
}

static void add_for_end(View *view, const Controller *controller) {
    view_add_button(view, BUTTON_MAIN, "Review", "review");
    view_add_button(view, BUTTON_USUAL,
                    rules_solo(controller_rules(controller)) ? "Play again" : "Rematch", "rematch");
    view_add_button(view, BUTTON_MORE, "Step through the game", "replay");
    if (may_undo(controller, controller_actor(controller))) {
        view_add_button(view, BUTTON_MORE, "Undo", "undo");
    }
}

static void add_for_play(View *view, const Controller *controller) {
    const SeatIndex who = controller_actor(controller);
    const Record *record = controller->game->record;
    const bool is_to_act = who == cursor_seat(controller->game) && seat_is_here(controller, who);
    const bool has_rival =
        !rules_solo(record->rules) && game_moves_made(&controller->game->game) > 0;
    if (may_undo(controller, who)) {
        view_add_button(view, BUTTON_USUAL, "Undo", "undo");
    }
    if (view->stage == STAGE_PAUSED) {
        view_add_button(view, BUTTON_MAIN, "Go on", ENTER);
    } else if (view->stage == STAGE_CHOOSING_COLOUR) {
        view_add_button(view, BUTTON_USUAL, "Take Orange", "choose orange");
        view_add_button(view, BUTTON_USUAL, "Take Blue", "choose blue");
    } else if (!add_confirmation(view) && is_to_act && record->draw_offered) {
        view_add_button(view, BUTTON_USUAL, "Accept the draw", "draw");
    }
    if (is_to_act) {
        view_add_button(view, view->stage == STAGE_CHOOSING_COLOUR ? BUTTON_MORE : BUTTON_USUAL,
                        "Hint", "hint");
    }
    add_switches(view, controller);
    if (has_rival && !record->draw_offered && (is_to_act || view->stage == STAGE_AWAY)) {
        view_add_button(view, BUTTON_MORE, "Offer a draw", "draw");
    }
    if (is_to_act && record->end->ply > 0) {
        view_add_button(view, BUTTON_MORE, "Resign", "resign");
    }
}

static void add_for_replay(View *view, const Controller *controller) {
    const Cursor *game = controller->game;
    view_add_button(view, BUTTON_USUAL, "‹", "back");
    const bool offers_move = add_confirmation(view);
    if (!offers_move && controller->live) {
        view_add_button(view, BUTTON_MAIN, "Back to the game", "close");
    } else if (!offers_move) {
        view_add_button(view, BUTTON_MAIN, "Review", "review");
    }
    view_add_button(view, BUTTON_USUAL, "›", "next");
    if (variation_of(game->record, game->node)) {
        view_add_button(view, BUTTON_MORE, "Leave this variation", "main");
        view_add_button(view, BUTTON_MORE, "Delete this variation", "delete");
    }
    view_add_button(view, BUTTON_MORE, "To the start", "start");
    view_add_button(view, BUTTON_MORE, "To the end", "end");
    view_add_button(view, BUTTON_MORE, "Play on from here, as a new game", "play");
}

static void add_for_review(View *view, const Controller *controller) {
    view_add_button(view, BUTTON_USUAL, "‹", "back");
    if (view->stage == STAGE_RIGHT) {
        view_add_button(view, BUTTON_MAIN, "Play on", "play");
    } else if (view->stage == STAGE_MOMENT || view->stage == STAGE_WRONG) {
        view_add_button(view, BUTTON_MAIN, "Try it again", "retry");
    } else if (!add_confirmation(view)) {
        view_add_button(view, BUTTON_USUAL, "Hint", "hint");
    }
    view_add_button(view, BUTTON_USUAL, "›", "next");
    if (view->stage != STAGE_RIGHT) {
        view_add_button(view, BUTTON_MORE, "Play on from here, as a new game", "play");
    }
    view_add_button(view, BUTTON_MORE, "Step through the game", "replay");
    view_add_button(view, BUTTON_MORE, controller->live ? "Back to the game" : "Close the review",
                    "close");
}

static void add_for_exercise(View *view, const Controller *controller) {
    if (view->stage == STAGE_RIGHT) {
        view_add_button(view, BUTTON_MAIN, "Go on", ENTER);
    } else if (view->stage == STAGE_WRONG) {
        view_add_button(view, BUTTON_MAIN, "Try again", ENTER);
    } else {
        view_add_button(view, BUTTON_USUAL, "Hint", "hint");
        add_confirmation(view);
        view_add_button(view, BUTTON_MORE, "Show the move", "solution");
        add_switches(view, controller);
    }
    view_add_button(view, BUTTON_MORE, "Skip this one", "skip");
}

void buttons_add(View *view, const Controller *controller) {
    if (view->stage == STAGE_QUESTION) {
        view_add_button(view, BUTTON_USUAL, "No", "no");
        view_add_button(view, BUTTON_MAIN, "Yes", "yes");
    } else if (view->stage == STAGE_OVER) {
        add_for_end(view, controller);
    } else if (view->mode == MODE_PLAY) {
        add_for_play(view, controller);
    } else if (view->mode == MODE_REPLAY) {
        add_for_replay(view, controller);
    } else if (view->mode == MODE_REVIEW) {
        add_for_review(view, controller);
    } else {
        add_for_exercise(view, controller);
    }
}
