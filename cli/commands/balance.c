#include "commands/command.h"
#include "game/compile.h"
#include "options/load.h"
#include "os/memory.h"
#include "os/progress_bar.h"
#include "report/balance_shards.h"
#include "report/publish.h"

enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_HTML, FORMAT_JSONL };

static Status measure(const Call *call, const Rules *rules, BalancePlan plan, Shard shard,
                      int jobs) {
    if (rules_solo(rules)) {
        return say_failure("these rules have one player, so there is nothing to balance; try "
                           "\"slither playtest\"");
    }
    Balance balance;
    must_succeed(balance_init(&balance, plan));
    const Workers workers = {jobs, NULL, progress_begin("Playing and learning", "games", 0, NULL)};
    must_succeed(balance_play(&balance, rules, shard, workers) == 0);
    progress_end();
    if (call->format == FORMAT_JSONL || call_option(call, OPTION_SHARD)) {
        balance_shard_write(call->out, &balance, rules, shard);
    } else {
        static const ReportFormat formats[] = {REPORT_TEXT, REPORT_JSON, REPORT_HTML};
        balance_publish(&(Report){call->out, &call->style, .full = call_option(call, OPTION_FULL)},
                        formats[call->format], &balance, rules);
    }
    balance_destroy(&balance);
    return STATUS_DONE;
}

static Status run(const Call *call) {
    BalancePlan plan = {USUAL_STRENGTH, 1, .seed = 1};
    Shard shard = {0, 1};
    int jobs = 1;
    if (!option_int(call->options, OPTION_STRENGTH, 1, MOST_STRENGTH, &plan.nodes) ||
        !option_effort(call->options, &plan.effort) || !option_seed(call->options, &plan.seed) ||
        !option_shard(call->options, &shard) || !option_jobs(call->options, &jobs) ||
        !call_names_rules_once(call)) {
        return STATUS_USAGE;
    }
    if (call_option(call, OPTION_SHARD) && call->format != FORMAT_TEXT &&
        call->format != FORMAT_JSONL) {
        return say_misuse("a shard is written as jsonl; \"slither report\" joins the shards");
    }
    Rules *rules = load_rules(rules_request(call->options, call_operand(call, 0)));
    const Status status = rules ? measure(call, rules, plan, shard, jobs) : STATUS_FAILED;
    rules_free(rules);
    return status;
}

const Command balance_command = {
    .name = "balance",
    .operands = "[RULES]",
    .summary = "is it fair as people really start it?",
    .details =
        "Twenty pairs of bots each learn the variant, find their own openings and play each "
        "other. The report gives Orange's score when both place well, or the chooser's under "
        "the pie rule, and which way it moves with strength. It takes about three minutes on "
        "two cores. The seed is 1 unless given.",
    .most_operands = 1,
    .options = WITH_OWN_RULES | WITH(FULL) | WITH(STRENGTH) | WITH(EFFORT) | WITH(JOBS) |
               WITH(SHARD) | WITH(SEED) | WITH(OUTPUT),
    .formats = {[FORMAT_TEXT] = "text",
                [FORMAT_JSON] = "json",
                [FORMAT_HTML] = "html",
                [FORMAT_JSONL] = "jsonl"},
    .run = run,
};
