#include "ai/arena.h"
#include "commands/command.h"
#include "draw/paragraph.h"
#include "game/compile.h"
#include "lab/figures.h"
#include "options/learn.h"
#include "options/load.h"

#include <stdlib.h>
#include <unistd.h>

enum { FORMAT_TEXT, FORMAT_NET };

/* The interval depends on the spread of the results, so each game is added by itself. */
static Estimate score_of(NetRecord record) {
    const double share_of_distinct_games = 1;
    const int games_by_half_points[] = {record.losses, record.draws, record.wins};
    Ratio halves = {0};
    for (int score = 2; score >= 0; score--) {
        for (int game = 0; game < games_by_half_points[score]; game++) {
            ratio_add(&halves, score, 2);
        }
    }
    return estimate_share(halves, share_of_distinct_games);
}

static void write_outcome(Buffer *out, const Call *call, const Rules *rules, const Net *net,
                          TrainingPlan plan) {
    const NetRecord record = net_record(net);
    buffer_printf(out,
                  "Learned %s. Against the ordinary bot it scores %s: %d won, %d drawn and %d "
                  "lost, with %d nodes a move each.\n",
                  rules->settings.variant.name, estimate_text(score_of(record)).text, record.wins,
                  record.draws, record.losses, TRIAL_NODES);
    const char *effort = call_option(call, OPTION_EFFORT);
    if (!net_to_use(net, rules)) {
        buffer_add(out, "That is no better, so bots keep the ordinary evaluation. A greater "
                        "--effort may help.\n");
    } else if (net_shipped(rules) && !effort) {
        buffer_add(
            out, "This variant comes with a net that was trained for longer, and bots use that.\n");
    } else if (plan.seed == USUAL_TRAINING.seed && !plan.afresh) {
        buffer_add(out, "To use it, add --trained");
        if (effort) {
            buffer_printf(out, " --effort %s", effort);
        }
        buffer_add(out, " to play, hint, analyze, puzzles, playtest or page.\n");
    } else {
        buffer_add(out,
                   "--trained will not use this net: it learns one without --seed or --afresh.\n");
    }
}

static Status run(const Call *call) {
    TrainingPlan plan = USUAL_TRAINING;
    plan.afresh = call_option(call, OPTION_AFRESH);
    if (!option_effort(call->options, &plan.effort) || !option_seed(call->options, &plan.seed) ||
        !call_names_rules_once(call)) {
        return STATUS_USAGE;
    }
    if (call->format == FORMAT_NET && isatty(fileno(call->out))) {
        return say_misuse("a net is not text; write it with -o FILE.net");
    }
    Rules *rules = load_rules(rules_request(call->options, call_operand(call, 0)));
    Net *net = NULL;
    const Status status = rules ? learn_net(&net, call->options, rules, plan, NULL) : STATUS_FAILED;
    if (status == STATUS_DONE && call->format == FORMAT_NET) {
        fwrite(net, 1, net_size(net), call->out);
    } else if (status == STATUS_DONE) {
        Buffer text = {0};
        write_outcome(&text, call, rules, net, plan);
        print_text(call->out, &call->style, &text);
    }
    free(net);
    rules_free(rules);
    return status;
}

const Command train_command = {
    .name = "train",
    .operands = "[RULES]",
    .summary = "have the bots learn a variant by playing it",
    .details = "Learns an evaluation by self-play, in under a minute on two cores, and says how it "
               "scores against the ordinary one. It is kept in the cache for --trained and the bot "
               "\"trained\", which would otherwise learn it themselves. They use the seed 1.",
    .most_operands = 1,
    .options =
        WITH_OWN_RULES | WITH(EFFORT) | WITH(AFRESH) | WITH(JOBS) | WITH(SEED) | WITH(OUTPUT),
    .formats = {[FORMAT_TEXT] = "text", [FORMAT_NET] = "net"},
    .run = run,
};
