#include "controller/controller.h"

#include "base/control.h"
#include "controller/advice.h"
#include "controller/pasting.h"
#include "controller/playing.h"
#include "controller/replaying.h"
#include "controller/reviewing.h"
#include "controller/typing.h"

#include <stdlib.h>

Controller *controller_new(const Host *host, void *context, Preferences preferences,
                           uint64_t seed) {
    Controller *controller = calloc(1, sizeof *controller);
    if (controller) {
        controller->host = host;
        controller->context = context;
        controller->preferences = preferences;
        controller->rng = rng_stream(seed, 0);
        controller->mode = MODE_PLAY;
    }
    return controller;
}

void controller_free(Controller *controller) {
    if (!controller) {
        return;
    }
    controller_take_game(controller, NULL, false);
    controller_enter(controller, MODE_PLAY);
    buffer_destroy(&controller->paste.text);
    buffer_destroy(&controller->asking.line);
    buffer_destroy(&controller->asking.question);
    output_destroy(&controller->output);
    free(controller);
}

/* ---- Events ---- */

/* An action that has opened a question has not failed yet. */
bool controller_line(Controller *controller, Slice line) {
    return typing_take_line(controller, line) || controller_is_asking(controller);
}

bool controller_click(Controller *controller, Space space, bool sure) {
    const Game *game = controller_position(controller);
    Choice *choice = &controller->choice;
    const Move shown = choice->picked;
    if (!controller_takes_moves(controller)) {
        return true;
    }
    if (space == NOWHERE) {
        controller_escape(controller);
        return true;
    }
    const Click click = choice_click(choice, &controller->survey, game, space);
    choice->hovered = NOWHERE;
    const SpaceName name = space_name(&game_rules(game)->board, space);
    if (click == CLICK_MISSED && position_placing(&game->position)) {
        controller_say(controller, "No snake can be placed with its head on %s.", name.text);
    } else if (click == CLICK_MISSED) {
        controller_say(controller, "No move ends on %s.", name.text);
    }
    if (click != CLICK_DECIDED || (!sure && shown != choice->picked)) {
        return true;
    }
    return typing_run_move(controller, choice->picked) || controller_is_asking(controller);
}

bool controller_point(Controller *controller, Space space) {
    if (!controller_takes_moves(controller) || space == controller->choice.hovered) {
        return false;
    }
    controller->choice.hovered = space;
    return true;
}

bool controller_arrow(Controller *controller, int direction) {
    const Request request = {.who = controller_actor(controller)};
    if (controller_is_asking(controller)) {
        return true;
    }
    if (controller->mode == MODE_REPLAY ||
        (controller->mode == MODE_REVIEW && controller->trial.state != TRY_ASKED)) {
        return direction > 0 ? do_next(controller, request) : do_back(controller, request);
    }
    if (controller_takes_moves(controller)) {
        choice_step(&controller->choice, &controller->survey, controller_position(controller),
                    direction);
    }
    return true;
}

void controller_escape(Controller *controller) {
    if (controller_is_asking(controller)) {
        buffer_clear(&controller->asking.question);
        pasting_stop(controller);
    }
    controller->listing_moves = false;
    choice_reset(&controller->choice, controller_position(controller));
}

/* ---- Jobs ---- */

static bool must_train(const Controller *controller) {
    const Seat *seats = controller->playing.seats;
    const bool is_wanted = controller->preferences.trained ||
                           bot_is_trained(seats[FIRST_SEAT].occupant.bot) ||
                           bot_is_trained(seats[SECOND_SEAT].occupant.bot);
    return is_wanted && controller->host->train && !controller->is_trained &&
           controller->mode != MODE_EXERCISE && !rules_solo(controller->game->record->rules);
}

Job controller_job(const Controller *controller) {
    if (controller->finished || controller->output.errors.failed) {
        return JOB_NONE;
    }
    const bool may_act = !controller_is_asking(controller) && !controller->playing.paused &&
                         controller->paste.importer.builder.depth == 0;
    if (may_act && must_train(controller)) {
        return JOB_TRAIN;
    }
    if (controller->job != JOB_NONE) {
        return controller->job;
    }
    if (may_act && bot_is_to_act(controller)) {
        return JOB_BOT;
    }
    return pasting_has_work(controller) ? JOB_READ : JOB_NONE;
}

int controller_percent_done(const Controller *controller) {
    return controller->analysis.verdicts ? analysis_percent_done(&controller->analysis) : 0;
}

void controller_pause(Controller *controller) {
    controller->job = JOB_NONE;
    controller->playing.paused = bot_is_to_act(controller);
    if (!analysis_is_done(&controller->analysis)) {
        analysis_destroy(&controller->analysis);
    }
    if (!controller->preferences.scripted) {
        pasting_stop(controller);
    }
}

static bool train_net(Controller *controller, const atomic_bool *stop) {
    controller_forget_net(controller);
    controller->is_trained = controller->host->train(controller, controller->game->record->rules,
                                                     stop, &controller->net);
    controller->preferences.trained &= controller->is_trained;
    controller->playing.paused = !controller->is_trained;
    return controller->is_trained;
}

bool controller_work(Controller *controller, const atomic_bool *stop) {
    const Job job = controller_job(controller);
    if (job == JOB_TRAIN) {
        return train_net(controller, stop);
    }
    bool ok = true;
    if (job == JOB_HINT) {
        ok = advice_give_hint(controller, stop);
    } else if (job == JOB_REVIEW) {
        ok = reviewing_work(controller);
    } else if (job == JOB_BOT) {
        ok = playing_let_bot_act(controller, stop);
    } else if (job == JOB_READ) {
        ok = pasting_read(controller);
    }
    if (!ok || stop_requested(stop)) {
        controller_pause(controller);
    }
    return ok;
}
