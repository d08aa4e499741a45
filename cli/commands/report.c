#include "base/atomic_file.h"
#include "commands/command.h"
#include "game/compile.h"
#include "options/load.h"
#include "os/files.h"
#include "report/publish.h"
#include "report/shards.h"

#include <string.h>

/* Standard input is taken for one, since it cannot be looked at twice. */
static bool is_shard(const char *path) {
    char start[16] = "";
    const bool piped = path_is_stream(path) || strcmp(path, "-") == 0;
    FILE *file = piped ? NULL : fopen(path, "r");
    if (file) {
        start[fread(start, 1, sizeof start - 1, file)] = '\0';
        fclose(file);
    }
    return piped || strstr(start, "{\"") || slice_is(path_extension(path), "jsonl");
}

static Status read_logs(const Call *call, PeoplesGames *people, Playtest *playtest) {
    const RulesRequest request = rules_request(call->options, NULL);
    const bool given = request.name || request.assignment_count > 0;
    Rules *assumed = given ? load_rules(request) : NULL;
    const Status status =
        given && !assumed ? STATUS_FAILED : people_read(people, playtest, call->operands, assumed);
    rules_free(assumed);
    return status;
}

static Status run(const Call *call) {
    Playtest playtest = {0};
    PeoplesGames people = {0};
    Focus focus;
    if (!focus_read(&focus, call->options)) {
        return STATUS_USAGE;
    }
    const bool logs = !is_shard(call_operand(call, 0));
    const Report report = {call->out,
                           &call->style,
                           &playtest,
                           call_option(call, OPTION_SAVE),
                           call_option(call, OPTION_FORCE),
                           &focus,
                           logs ? &people : NULL};
    Status status =
        logs ? read_logs(call, &people, &playtest) : shards_read(&playtest, call->operands);
    status = status != STATUS_DONE ? status : report_prepare_folder(report.folder);
    status = status != STATUS_DONE ? status : report_publish(&report, (ReportFormat)call->format);
    status = people.unread > 0 ? STATUS_FAILED : status;
    people_destroy(&people);
    playtest_destroy(&playtest);
    return status;
}

const Command report_command = {
    .name = "report",
    .operands = "FILE...",
    .summary = "the same report, over saved games or a playtest's shards",
    .details = "Given logs, it reports on them by their rules, with each player's results and each "
               "game's losing move; --rules and --set are for logs that have no rules of their "
               "own. Given what \"slither playtest --format jsonl\" wrote, whole or as "
               "all of its shards, it gives the report that one run would have.",
    .fewest_operands = 1,
    .most_operands = INT_MAX,
    .options = WITH_OWN_RULES | WITH(COLUMNS) | WITH(SORT) | WITH(WANT) | WITH(SAVE) | WITH(OUTPUT),
    .formats =
        {
            [REPORT_TEXT] = "text",
            [REPORT_JSON] = "json",
            [REPORT_CSV] = "csv",
            [REPORT_HTML] = "html",
        },
    .run = run,
};
