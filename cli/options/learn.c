#include "options/learn.h"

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
        return say_failure("these rules have one player, and bots learn by playing each other; "
                           "\"hard\" plays them without that");
    }
    workers.done = progress_begin("Learning by self-play", NULL, TRAINING_STEPS, "Ctrl-C stops");
    const int error = train_or_recall(net, rules, plan, workers);
    progress_end();
    if (error == EINTR) {
        say_note("stopped before the rules were learned");
        return STATUS_INTERRUPTED;
    }
    return error == 0 ? STATUS_DONE : say_no_memory();
}

Status learn_rules(const Options *options, Rules *rules, const atomic_bool *stop) {
    TrainingPlan plan = USUAL_TRAINING;
    Status status = option_effort(options, &plan.effort) ? STATUS_DONE : STATUS_USAGE;
    if (status == STATUS_DONE && !rules->learned &&
        (options->value[OPTION_EFFORT] || !net_shipped(rules))) {
        Net *net = NULL;
        status = learn_net(&net, options, rules, plan, stop);
        rules->learned = net;
        if (net && !net_if_better(net)) {
            say_note("learning %s did not beat the ordinary evaluation, so that is used; a greater "
                     "--effort may help",
                     rules->settings.variant.name);
        }
    }
    rules->learned_is_usual = status == STATUS_DONE && options->value[OPTION_TRAINED];
    return status;
}

Status learn_if_wanted(const Options *options, Rules *rules, BotSpec bot) {
    return !learning_is_sound(options, bot_is_trained(bot)) ? STATUS_USAGE
           : options->value[OPTION_TRAINED] || bot_is_trained(bot)
               ? learn_rules(options, rules, NULL)
               : STATUS_DONE;
}

bool learning_is_sound(const Options *options, bool has_trained_bot) {
    return option_effort(options, &(double){1}) &&
           (!options->value[OPTION_EFFORT] || options->value[OPTION_TRAINED] || has_trained_bot ||
            say_refusal(
                "--effort says how long to learn for, so it goes with --trained or a trained bot"));
}
