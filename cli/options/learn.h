/* Has rules learned, as the command line asks. Each says what is wrong, if it fails. */
#ifndef OPTIONS_LEARN_H
#define OPTIONS_LEARN_H

#include "ai/train.h"
#include "options/options.h"

/* With a progress bar. The net is the caller's to free. `stop` may be NULL. */
Status learn_net(Net **net, const Options *options, const Rules *rules, TrainingPlan plan,
                 const atomic_bool *stop);

/*
 * Sees to it that trained bots can play by the rules; and under --trained, that levels, hints and
 * analysis use what they do. Without --effort, a net that was shipped will serve.
 */
Status learn_rules(const Options *options, Rules *rules, const atomic_bool *stop);

/* The same, if there is --trained or the bot needs it. */
Status learn_if_wanted(const Options *options, Rules *rules, BotSpec bot);

/* False unless --effort, if it is there, is a number and has something to train. */
bool learning_is_sound(const Options *options, bool has_trained_bot);

#endif
