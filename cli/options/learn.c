#include "options/learn.h"

#include "os/memory.h"
#include "os/progress_bar.h"
#include "store/net_cache.h"

#include <errno.h>

Status learn_net(Net **net, const Options *options, const Rules *rules, TrainingPlan plan,
                 const atomic_bool *stop) {
    Workers workers = {.stop = stop};
    if (!option_jobs(options, &workers.jobs)) {
        return STATUS_USAGE;
    }
    if (rules_solo(rules)) {
        return say_failure(SOLO_CANNOT_LEARN);
    }
    workers.done = progress_begin("Learning by self-play", NULL, TRAINING_STEPS, "Ctrl-C stops");
    const int error = train_or_recall(net, rules, plan, workers);
    progress_end();
    if (error == EINTR) {
        say_note("stopped before the rules were learned");
        return STATUS_INTERRUPTED;
    }
    must_succeed(error == 0);
    return STATUS_DONE;
}

Status learn_rules(Net **net, const Options *options, const Rules *rules, const atomic_bool *stop) {
    TrainingPlan plan = USUAL_TRAINING;
    *net = NULL;
    if (!option_effort(options, &plan.effort)) {
        return STATUS_USAGE;
    }
    if (!options->value[OPTION_EFFORT] && net_shipped(rules)) {
        return STATUS_DONE;
    }
    const Status status = learn_net(net, options, rules, plan, stop);
    if (*net && !net_to_use(*net, rules)) {
        say_note("learning %s did not beat the ordinary evaluation, so that is used; a greater "
                 "--effort may help",
                 rules->settings.variant.name);
    }
    return status;
}

Status learn_if_wanted(Net **net, const Options *options, const Rules *rules, BotSpec bot) {
    *net = NULL;
    if (!learning_is_sound(options, bot_is_trained(bot))) {
        return STATUS_USAGE;
    }
    if (!options->value[OPTION_TRAINED] && !bot_is_trained(bot)) {
        return STATUS_DONE;
    }
    return learn_rules(net, options, rules, NULL);
}

bool learning_is_sound(const Options *options, bool has_trained_bot) {
    if (!option_effort(options, &(double){1})) {
        return false;
    }
    return !options->value[OPTION_EFFORT] || options->value[OPTION_TRAINED] || has_trained_bot ||
           say_refusal(
               "--effort says how long to learn for, so it goes with --trained or a trained bot");
}
