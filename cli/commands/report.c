#include "commands/command.h"
#include "game/compile.h"
#include "options/load.h"
#include "os/files.h"
#include "os/memory.h"
#include "report/balance_shards.h"
#include "report/playtest_shards.h"
#include "report/publish.h"
#include "report/shards.h"

#include <string.h>

/* A pipe is taken for a shard, since it cannot be read twice. */
static bool is_shard(const char *path) {
    enum { BYTES_LOOKED_AT = 15 };
    Buffer start = {0};
    file_read(&start, path, BYTES_LOOKED_AT);
    const bool is_json = strstr(whole_text(&start), "{\"");
    buffer_destroy(&start);
    return is_json || path_is_piped(path) || slice_is(path_extension(path), "jsonl");
}

static Status report_on_logs(const Call *call, Report report, Playtest *playtest) {
    const RulesRequest request = rules_request(call->options, NULL);
    const bool has_rules = request.name || request.assignment_count > 0;
    Rules *assumed = has_rules ? load_rules(request) : NULL;
    if (has_rules && !assumed) {
        return STATUS_FAILED;
    }
    PeoplesGames people = {0};
    int jobs = 1;
    option_jobs(call->options, &jobs);
    report.people = &people;
    Status status = people_read(&people, playtest, call->operands, assumed, jobs);
    if (status == STATUS_DONE) {
        status = report_publish(&report, (ReportFormat)call->format);
    }
    if (people.unread > 0) {
        status = STATUS_FAILED;
    }
    people_destroy(&people);
    rules_free(assumed);
    return status;
}

static Status report_on_shards(const Call *call, const Report *report, Playtest *playtest) {
    BalanceRun balance = {0};
    const ShardKind kinds[] = {playtest_shard_kind(playtest), balance_shard_kind(&balance)};
    const ShardKind *kind = shards_read(call->operands, kinds, COUNT_OF(kinds));
    Status status = STATUS_DONE;
    if (!kind) {
        status = STATUS_FAILED;
    } else if (kind == &kinds[0]) {
        status = report_publish(report, (ReportFormat)call->format);
    } else if (call->format == REPORT_CSV) {
        status = say_misuse("the shards of a balance give text, json or html");
    } else {
        balance_publish(report, (ReportFormat)call->format, &balance.balance, balance.rules);
    }
    playtest_shard_kind_destroy(kinds[0]);
    balance_destroy(&balance.balance);
    rules_free(balance.rules);
    return status;
}

static Status run(const Call *call) {
    Focus focus;
    if (!focus_read(&focus, call->options)) {
        return STATUS_USAGE;
    }
    Playtest playtest = {.want = focus.want};
    const Report report = {call->out,
                           &call->style,
                           &playtest,
                           call_option(call, OPTION_SAVE),
                           call_option(call, OPTION_FORCE),
                           call_option(call, OPTION_FULL),
                           .focus = &focus};
    Status status = report_prepare_folder(report.folder);
    if (status == STATUS_DONE) {
        status = is_shard(call_operand(call, 0)) ? report_on_shards(call, &report, &playtest)
                                                 : report_on_logs(call, report, &playtest);
    }
    playtest_destroy(&playtest);
    return status;
}

const Command report_command = {
    .name = "report",
    .operands = "FILE...",
    .summary = "the same reports, over saved games or shards",
    .details =
        "Given logs, it reports on them by their rules, with each player's results and each "
        "game's turning point and comments. --rules and --set are for logs that have no rules "
        "of their own. Given all the shards of a playtest or a balance, it gives the report "
        "that one run would have.",
    .fewest_operands = 1,
    .most_operands = INT_MAX,
    .options = WITH_OWN_RULES | WITH(FULL) | WITH(COLUMNS) | WITH(SORT) | WITH(WANT) | WITH(SAVE) |
               WITH(OUTPUT),
    .formats = {[REPORT_TEXT] = "text",
                [REPORT_JSON] = "json",
                [REPORT_CSV] = "csv",
                [REPORT_HTML] = "html"},
    .run = run,
};
