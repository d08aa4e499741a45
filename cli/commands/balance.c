#include "commands/command.h"
#include "game/compile.h"
#include "options/load.h"
#include "os/progress_bar.h"
#include "report/balance_report.h"
#include "report/document_html.h"
#include "report/document_text.h"
#include "store/net_cache.h"
#include "json/json.h"

#include <string.h>

enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_HTML };
enum { MOST_STRENGTH = 1000000 };

static Status measure(const Call *call, Rules *rules, BalancePlan plan, int jobs) {
    Balance balance;
    if (rules_solo(rules)) {
        return say_failure("these rules have one player, so there is nothing to balance; try "
                           "\"slither playtest\"");
    }
    const int error = balance_measure(
        &balance, rules, plan,
        (Workers){jobs, NULL, progress_begin("Playing and learning", "games", 0, NULL)});
    progress_end();
    if (error != 0) {
        return say_failure("cannot play the games: %s", strerror(error));
    }
    if (call->format == FORMAT_JSON) {
        return print_json(call->out, balance_json(&balance, rules));
    }
    Document document = {call->format == FORMAT_HTML ? &html_document : &text_document, call->out,
                         .style = &call->style};
    write_balance_report(&document, &balance, rules);
    return document_end(&document);
}

static Status run(const Call *call) {
    BalancePlan plan = {USUAL_STRENGTH, 1, 1, train_or_recall};
    int jobs = 1;
    if (!option_int(call->options, OPTION_STRENGTH, 1, MOST_STRENGTH, &plan.nodes) ||
        !option_effort(call->options, &plan.effort) || !option_seed(call->options, &plan.seed) ||
        !option_jobs(call->options, &jobs) || !call_names_rules_once(call)) {
        return STATUS_USAGE;
    }
    Rules *rules = load_rules(rules_request(call->options, call_operand(call, 0)));
    const Status status = rules ? measure(call, rules, plan, jobs) : STATUS_FAILED;
    rules_free(rules);
    return status;
}

const Command balance_command = {
    .name = "balance",
    .operands = "[RULES]",
    .summary = "is it fair as people really start it?",
    .details =
        "Scores Orange from random placings and with both placing well, and the chooser under "
        "the pie rule, at three strengths and between trained players. It takes two or three "
        "minutes. The seed is 1 unless given.",
    .most_operands = 1,
    .options =
        WITH_OWN_RULES | WITH(STRENGTH) | WITH(EFFORT) | WITH(JOBS) | WITH(SEED) | WITH(OUTPUT),
    .formats = {[FORMAT_TEXT] = "text", [FORMAT_JSON] = "json", [FORMAT_HTML] = "html"},
    .run = run,
};
