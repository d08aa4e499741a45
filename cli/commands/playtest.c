#include "ai/builtin_bots.h"
#include "commands/command.h"
#include "lab/goals.h"
#include "options/learn.h"
#include "os/memory.h"
#include "os/progress_bar.h"
#include "os/signals.h"
#include "report/glossary.h"
#include "report/playtest_shards.h"
#include "report/publish.h"
#include "report/shards.h"
#include "report/vary.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <unistd.h>

enum { USUAL_GAMES = 400, USUAL_SEED = 1 };

static void describe(const void *writer, const FinishedGame *finished, Buffer *out) {
    playtest_shard_describe(writer, finished, out);
}

static bool deliver(void *context, const Buffer *described) {
    ShardWriter *writer = context;
    shard_write(writer, described);
    return !ferror(writer->out);
}

static Status play_games(const Call *call, Playtest *playtest, int jobs, bool writes_lines) {
    ShardWriter writer = {0};
    RunOptions options = {.workers = {jobs, signal_flag(SIGINT), NULL}};
    if (writes_lines) {
        playtest_shard_begin(&writer, playtest, call->out);
        options = (RunOptions){options.workers, &writer, describe, deliver};
    }
    const bool lines_on_screen = writes_lines && isatty(fileno(call->out));
    options.workers.done = progress_begin(lines_on_screen ? NULL : "Playing", "games",
                                          playtest_games_planned(playtest), "Ctrl-C reports now");
    signal_catch(SIGINT);
    const int error = playtest_run(playtest, &options);
    signal_release(SIGINT);
    progress_end();
    must_succeed(error != ENOMEM);
    shard_writer_finish(&writer);
    return error == EPROTO ? say_failure("%s", playtest->failure) : STATUS_DONE;
}

/* The rules' own goals may need more probes, and the bots may need a net. */
static Status prepare_variants(const Call *call, Playtest *playtest) {
    for (int i = 0; i < playtest->variant_count && !call_option(call, OPTION_PROBES); i++) {
        const Goals goals = variant_goals(playtest->variants[i]);
        if (goals_need(&goals) > playtest->probes) {
            playtest->probes = goals_need(&goals);
        }
    }
    const BotSpec bot =
        playtest->bots[bot_is_trained(playtest->bots[FIRST_SEAT]) ? FIRST_SEAT : SECOND_SEAT];
    Status status = STATUS_DONE;
    for (int i = 0; status == STATUS_DONE && i < playtest->variant_count; i++) {
        Variant *variant = playtest->variants[i];
        Net *net = NULL;
        if (variant->rules) {
            status = learn_if_wanted(&net, call->options, variant->rules, bot);
            playtest_use_net(playtest, variant, net);
        }
    }
    return status;
}

/* A bot that is named faces a single search by default, and not a crowd. */
static BotSpec usual_bot(const Call *call) {
    const bool is_named = call_option(call, OPTION_ORANGE) || call_option(call, OPTION_BLUE);
    if (call_option(call, OPTION_TRAINED)) {
        return bot_spec(is_named ? BOT_TRAINED : BOT_TRAINED_CROWD);
    }
    return bot_spec(is_named ? BOT_SEARCH : BOT_CROWD);
}

static bool read_options(const Call *call, Playtest *playtest, Focus *focus, int *jobs) {
    const Options *options = call->options;
    BotSpec *bots = playtest->bots;
    bots[FIRST_SEAT] = bots[SECOND_SEAT] = usual_bot(call);
    if (!focus_read(focus, options) || !option_bot(options, OPTION_ORANGE, &bots[FIRST_SEAT]) ||
        !option_bot(options, OPTION_BLUE, &bots[SECOND_SEAT]) ||
        !learning_is_sound(options,
                           bot_is_trained(bots[FIRST_SEAT]) || bot_is_trained(bots[SECOND_SEAT]))) {
        return false;
    }
    /* A match asks about its bots, and probes ask about the rules. */
    const bool is_match =
        call_option(call, OPTION_ORANGE) && call_option(call, OPTION_BLUE) && bots_differ(bots);
    const bool outside = bots[FIRST_SEAT].command || bots[SECOND_SEAT].command;
    int probes = max_int(is_match || outside ? PROBES_NONE : PROBES_QUICK, (int)focus_needs(focus));
    const bool ok = option_shard(options, &playtest->shard) &&
                    option_int(options, OPTION_GAMES, 1, MAX_GAMES, &playtest->games) &&
                    option_jobs(options, jobs) && option_seed(options, &playtest->seed) &&
                    option_choice(options, OPTION_PROBES, probes_names, &probes);
    playtest->probes = (Probes)probes;
    playtest->want = focus->want;
    return ok;
}

static Status play_and_report(const Call *call, Playtest *playtest, const Focus *focus, int jobs) {
    const bool for_merging = call_option(call, OPTION_SHARD) && !call_option(call, OPTION_FORMAT) &&
                             call->format == REPORT_TEXT;
    const ReportFormat format = for_merging ? REPORT_JSONL : (ReportFormat)call->format;
    const Report report = {call->out,
                           &call->style,
                           playtest,
                           call_option(call, OPTION_SAVE),
                           call_option(call, OPTION_FORCE),
                           call_option(call, OPTION_FULL),
                           .focus = focus};
    Status status = report_prepare_folder(report.folder);
    if (status == STATUS_DONE) {
        status = prepare_variants(call, playtest);
    }
    if (status == STATUS_DONE) {
        status = play_games(call, playtest, jobs, format == REPORT_JSONL);
    }
    if (status == STATUS_DONE) {
        status = report_publish(&report, format);
    }
    return status;
}

static Status run(const Call *call) {
    Playtest playtest = {USUAL_SEED, USUAL_GAMES, .shard = {0, 1}};
    Focus focus;
    int jobs = 1;
    if (!read_options(call, &playtest, &focus, &jobs)) {
        return STATUS_USAGE;
    }
    Status status = vary_add_variants(&playtest, call->options, call->operands);
    if (status == STATUS_DONE) {
        status = play_and_report(call, &playtest, &focus, jobs);
    }
    if (status == STATUS_DONE && playtest.interrupted && signal_take(SIGINT)) {
        say_note("interrupted after %" PRId64 " of %" PRId64 " games",
                 playtest_games_played(&playtest), playtest_games_planned(&playtest));
        status = STATUS_INTERRUPTED;
    }
    playtest_destroy(&playtest);
    return status;
}

const Command playtest_command = {
    .name = "playtest",
    .operands = "[RULES...]",
    .summary = "bots play many games, and a report says how they went",
    .details =
        "Bots play from random placings, and the report says what the variant is like and what "
        "is wrong with it; --full has every figure. Several RULES, or --vary, give a comparison. "
        "Two different bots give a match with seats swapped; see \"slither play --help\" for them. "
        "The seed is 1 unless given.\n\n" GLOSSARY,
    .most_operands = INT_MAX,
    .options = WITH_OWN_RULES | WITH(ORANGE) | WITH(BLUE) | WITH(GAMES) | WITH(VARY) |
               WITH(PROBES) | WITH(FULL) | WITH(COLUMNS) | WITH(SORT) | WITH(WANT) |
               WITH(MOVE_TIME) | WITH(JOBS) | WITH(SHARD) | WITH(SAVE) | WITH(SEED) | WITH(OUTPUT) |
               WITH_LEARNING,
    .formats = {[REPORT_TEXT] = "text",
                [REPORT_JSON] = "json",
                [REPORT_CSV] = "csv",
                [REPORT_HTML] = "html",
                [REPORT_JSONL] = "jsonl"},
    .run = run,
};
