#include "ai/builtin_bots.h"
#include "commands/command.h"
#include "options/learn.h"
#include "os/progress_bar.h"
#include "os/signals.h"
#include "report/publish.h"
#include "report/shards.h"
#include "report/vary.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

enum { USUAL_GAMES = 400, USUAL_SEED = 1 };

typedef struct {
    bool writes_lines;
    ShardWriter writer;
    atomic_llong *played;
} Listener;

static void describe(const void *context, const FinishedGame *finished, Buffer *out) {
    const Listener *listener = context;
    shard_describe(&listener->writer, finished, out);
}

static bool deliver(void *context, const Buffer *described, int games) {
    Listener *listener = context;
    *listener->played += games;
    if (listener->writes_lines) {
        shard_write(&listener->writer, described);
    }
    return !listener->writes_lines || !ferror(listener->writer.out);
}

static Status play_games(const Call *call, Playtest *playtest, int jobs, bool writes_lines) {
    Listener listener = {.writes_lines = writes_lines};
    if (writes_lines && !shard_writer_init(&listener.writer, playtest, call->out)) {
        return say_no_memory();
    }
    const bool lines_on_screen = writes_lines && isatty(fileno(call->out));
    listener.played = progress_begin(lines_on_screen ? NULL : "Playing", "games",
                                     playtest_games_planned(playtest), "Ctrl-C reports now");
    signal_catch(SIGINT);
    const RunOptions options = {jobs, signal_flag(SIGINT), &listener,
                                writes_lines ? describe : NULL, deliver};
    const int error = playtest_run(playtest, &options);
    signal_release(SIGINT);
    progress_end();
    shard_writer_finish(&listener.writer);
    return error == 0        ? STATUS_DONE
           : error == EPROTO ? say_failure("%s", playtest->failure)
                             : say_failure("cannot play the games: %s", strerror(error));
}

static Status learn_variants(const Call *call, Playtest *playtest) {
    const BotSpec bot =
        playtest->bots[bot_is_trained(playtest->bots[FIRST_SEAT]) ? FIRST_SEAT : SECOND_SEAT];
    Status status = STATUS_DONE;
    for (int i = 0; status == STATUS_DONE && i < playtest->variant_count; i++) {
        Variant *variant = playtest->variants[i];
        if (variant->rules && (call_option(call, OPTION_TRAINED) || bot_is_trained(bot))) {
            variant_hold(variant);
            status = learn_rules(call->options, variant->rules, NULL);
            variant_release(variant);
        }
    }
    return status;
}

static bool read_options(const Call *call, Playtest *playtest, Focus *focus, int *jobs) {
    const Options *options = call->options;
    const char *shard = call_option(call, OPTION_SHARD);
    const bool named = call_option(call, OPTION_ORANGE) || call_option(call, OPTION_BLUE);
    playtest->bots[FIRST_SEAT] = playtest->bots[SECOND_SEAT] =
        call_option(call, OPTION_TRAINED) ? bot_spec(named ? BOT_TRAINED : BOT_TRAINED_CROWD)
                                          : bot_spec(named ? BOT_SEARCH : BOT_CROWD);
    if (!focus_read(focus, options) ||
        !option_bot(options, OPTION_ORANGE, &playtest->bots[FIRST_SEAT]) ||
        !option_bot(options, OPTION_BLUE, &playtest->bots[SECOND_SEAT]) ||
        !learning_is_sound(options, bot_is_trained(playtest->bots[FIRST_SEAT]) ||
                                        bot_is_trained(playtest->bots[SECOND_SEAT]))) {
        return false;
    }
    if (shard && !shard_parse(shard, &playtest->shard)) {
        return say_refusal("--shard takes I/N with I from 1 to N, such as 2/8, not \"%s\"", shard);
    }
    /* A match asks about its bots, and probes ask about the rules. */
    const bool is_match = call_option(call, OPTION_ORANGE) && call_option(call, OPTION_BLUE) &&
                          bots_differ(playtest->bots);
    const bool outside = playtest->bots[FIRST_SEAT].command || playtest->bots[SECOND_SEAT].command;
    int probes = max_int(is_match || outside ? PROBES_NONE : PROBES_QUICK, (int)focus_needs(focus));
    const bool ok = option_int(options, OPTION_GAMES, 1, MAX_GAMES, &playtest->games) &&
                    option_jobs(options, jobs) && option_seed(options, &playtest->seed) &&
                    option_choice(options, OPTION_PROBES, probes_names, &probes);
    playtest->probes = (Probes)probes;
    return ok;
}

static Status run(const Call *call) {
    Playtest playtest = {USUAL_SEED, USUAL_GAMES, .shard = {0, 1}};
    Focus focus;
    int jobs = 1;
    if (!read_options(call, &playtest, &focus, &jobs)) {
        return STATUS_USAGE;
    }
    const bool for_merging = call_option(call, OPTION_SHARD) && !call_option(call, OPTION_FORMAT) &&
                             call->format == REPORT_TEXT;
    const ReportFormat format = for_merging ? REPORT_JSONL : (ReportFormat)call->format;
    const Report report = {call->out,
                           &call->style,
                           &playtest,
                           call_option(call, OPTION_SAVE),
                           call_option(call, OPTION_FORCE),
                           &focus,
                           NULL};
    Status status = vary_add_variants(&playtest, call->options, call->operands);
    status = status != STATUS_DONE ? status : report_prepare_folder(report.folder);
    status = status != STATUS_DONE ? status : learn_variants(call, &playtest);
    status =
        status != STATUS_DONE ? status : play_games(call, &playtest, jobs, format == REPORT_JSONL);
    status = status != STATUS_DONE ? status : report_publish(&report, format);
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
        "A crowd of varied bots plays from random placings, with probes, and a report follows. "
        "Several RULES, or --vary, give a comparison. Two different bots give a match with "
        "seats swapped; see \"slither play --help\" for them. The seed is 1 unless given.",
    .most_operands = INT_MAX,
    .options = WITH_OWN_RULES | WITH(ORANGE) | WITH(BLUE) | WITH(GAMES) | WITH(VARY) |
               WITH(PROBES) | WITH(COLUMNS) | WITH(SORT) | WITH(WANT) | WITH(MOVE_TIME) |
               WITH(JOBS) | WITH(SHARD) | WITH(SAVE) | WITH(SEED) | WITH(OUTPUT) | WITH_LEARNING,
    .formats =
        {
            [REPORT_TEXT] = "text",
            [REPORT_JSON] = "json",
            [REPORT_CSV] = "csv",
            [REPORT_HTML] = "html",
            [REPORT_JSONL] = "jsonl",
        },
    .run = run,
};
