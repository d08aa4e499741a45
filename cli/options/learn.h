/* Trains nets as the command line asks, and says what is wrong. The caller frees each net. */
#ifndef OPTIONS_LEARN_H
#define OPTIONS_LEARN_H

#include "ai/train.h"
#include "options/options.h"

#define SOLO_CANNOT_LEARN                                                                          \
    "these rules have one player, and bots learn by playing each other; \"hard\" plays them "      \
    "without that"

/* Trains with a progress bar, or takes the net from the cache. `stop` may be NULL. */
Status learn_net(Net **net, const Options *options, const Rules *rules, TrainingPlan plan,
                 const atomic_bool *stop);

/* Gives the net that --trained and --effort ask for, or NULL where the shipped one serves. */
Status learn_rules(Net **net, const Options *options, const Rules *rules, const atomic_bool *stop);

/* Does the same, but gives NULL unless there is --trained or the bot needs a net. */
Status learn_if_wanted(Net **net, const Options *options, const Rules *rules, BotSpec bot);

/* Returns false for an --effort that is not a number, or that has nothing to train. */
bool learning_is_sound(const Options *options, bool has_trained_bot);

#endif
