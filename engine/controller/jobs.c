/* Decides what slow work is waiting, and does it a step at a time. */
#include "base/control.h"
#include "controller/advice.h"
#include "controller/pasting.h"
#include "controller/playing.h"
#include "controller/reviewing.h"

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
