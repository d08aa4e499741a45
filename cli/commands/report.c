#include "commands/command.h"
#include "report/publish.h"
#include "report/shards.h"

static Status run(const Call *call) {
    Playtest playtest = {0};
    const Report report = {call->out, &call->style, &playtest, call_option(call, OPTION_SAVE),
                           call_option(call, OPTION_FORCE)};
    Status status = shards_read(&playtest, call->operands);
    status = status != STATUS_DONE ? status : report_prepare_folder(report.folder);
    status = status != STATUS_DONE ? status : report_publish(&report, (ReportFormat)call->format);
    playtest_destroy(&playtest);
    return status;
}

const Command report_command = {
    .name = "report",
    .operands = "FILE...",
    .summary = "a playtest's report, from its saved games",
    .details =
        "Reads what \"slither playtest --format jsonl\" wrote, whole or as all of its shards,\n"
        "and gives the report that one run would have.",
    .fewest_operands = 1,
    .most_operands = INT_MAX,
    .options = WITH(SAVE) | WITH(OUTPUT),
    .formats =
        {
            [REPORT_TEXT] = "text",
            [REPORT_JSON] = "json",
            [REPORT_CSV] = "csv",
            [REPORT_HTML] = "html",
        },
    .run = run,
};
