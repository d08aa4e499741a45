#include "commands/command.h"
#include "config/builtin.h"
#include "config/ini.h"
#include "game/compile.h"
#include "options/load.h"
#include "os/files.h"
#include "os/memory.h"
#include "os/progress_bar.h"
#include "os/signals.h"
#include "report/document_html.h"
#include "report/document_text.h"
#include "report/improve_report.h"
#include "variant/keys.h"
#include "variant/values.h"
#include "json/json.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum { FORMAT_TEXT, FORMAT_INI, FORMAT_JSON, FORMAT_HTML };

#define USUAL_GOALS "body=60.."

/* Marks the setting, or all those of a section. */
static bool read_key(Option option, Slice name, bool named[KEY_COUNT]) {
    Guess guess = {.typed = name};
    KeyName names[KEY_COUNT];
    bool found = false;
    for (Key key = KEY_FIRST_RULE; key < KEY_COUNT; key++) {
        names[key] = key_name(key);
        guess_offer(&guess, names[key].text);
        named[key] = slice_is(name, names[key].text) || slice_is(name, key_info(key)->section);
        found |= named[key];
    }
    if (!found && guess.best) {
        return say_refusal("--%s: \"%.*s\" is not a setting; did you mean %s", option_name(option),
                           QUOTED_ARGS(name), guess.best);
    }
    return found || say_refusal("--%s: \"%.*s\" is not a setting; write one such as end.hunger",
                                option_name(option), QUOTED_ARGS(name));
}

static bool add_values(ChangePool *pool, Key key, Slice values, Condition when, Problem *problem) {
    if (values.length == 0) {
        pool_add_usual(pool, key);
    }
    while (values.length > 0) {
        if (!pool_add(pool, key, when, slice_trim(slice_word(&values, ",")), problem)) {
            return false;
        }
    }
    return true;
}

static bool read_change(ChangePool *pool, Slice text) {
    const Slice values = slice_skip(text, slice_find(text, "=") + 1);
    Slice conditions;
    Slice keys = ini_split_conditions((Slice){text.at, slice_find(text, "=")}, &conditions);
    const bool is_conditional = conditions.length > 0 && values.length > 0;
    Condition when;
    Problem problem;
    bool ok = condition_parse(&when, conditions, &problem);
    while (ok && keys.length > 0) {
        bool named[KEY_COUNT] = {false};
        if (!read_key(OPTION_CHANGE, slice_trim(slice_word(&keys, ",")), named)) {
            return false;
        }
        for (Key key = 0; ok && key < KEY_COUNT; key++) {
            if (named[key]) {
                ok = (!is_conditional || key_takes_conditions(key, text.at, &problem)) &&
                     add_values(pool, key, values, when, &problem);
            }
        }
    }
    return ok || say_refusal("--change: %s", problem.message);
}

static bool read_keep(ChangePool *pool, Slice keys) {
    bool ok = true;
    while (ok && keys.length > 0) {
        bool named[KEY_COUNT] = {false};
        ok = read_key(OPTION_KEEP, slice_trim(slice_word(&keys, ",")), named);
        for (Key key = 0; key < KEY_COUNT; key++) {
            if (named[key]) {
                pool_remove(pool, key);
            }
        }
    }
    return ok;
}

static bool read_pool(const Options *options, ChangePool *pool) {
    bool ok = true;
    for (Key key = KEY_FIRST_RULE; options->changes.count == 0 && key < KEY_COUNT; key++) {
        pool_add_usual(pool, key);
    }
    for (int i = 0; ok && i < options->changes.count; i++) {
        ok = read_change(pool, slice_of(options->changes.items[i]));
    }
    for (int i = 0; ok && i < options->keeps.count; i++) {
        ok = read_keep(pool, slice_of(options->keeps.items[i]));
    }
    return ok && (pool->count > 0 || pool->failed ||
                  say_refusal("--change and --keep leave nothing to try; give values, "
                              "as in --change end.hunger=4,6"));
}

static bool read_plan(const Options *options, Improvement *improvement) {
    SearchPlan *plan = &improvement->plan;
    Problem problem;
    plan->want = options->value[OPTION_WANT];
    if (plan->want && !goals_check(slice_of(plan->want), &problem)) {
        return say_refusal("--want: %s", problem.message);
    }
    plan->goals = goals_of(plan->pool->base, plan->want);
    plan->no_problems = plan->goals.count == 0;
    if (plan->no_problems && !rules_solo(plan->pool->base)) {
        goals_add(&plan->goals, slice_of(USUAL_GOALS), &problem);
    }
    improvement->effort = 1;
    improvement->seed = 1;
    return option_effort(options, &improvement->effort) &&
           option_seed(options, &improvement->seed) && option_jobs(options, &plan->workers.jobs);
}

/* Returns the name to extend, to free. It is relative only to a file in the same folder. */
static char *parent_name(const char *name, const char *output) {
    if (builtin_find(slice_of(name))) {
        return copy_text(name);
    }
    const char *slash = output ? strrchr(output, '/') : NULL;
    const char *base = strrchr(name, '/') ? strrchr(name, '/') + 1 : name;
    Buffer beside = {0};
    if (slash) {
        buffer_add_bytes(&beside, output, (int)(slash + 1 - output));
    }
    buffer_add(&beside, base);
    const bool is_beside = same_file(whole_text(&beside), name) && !builtin_find(slice_of(base));
    buffer_destroy(&beside);
    return is_beside ? copy_text(base) : realpath(name, NULL);
}

/* It includes what --set changed. Rules from a pipe have no name, so they extend classic. */
static Status print_rules_file(const Call *call, const Improvement *improvement,
                               RulesRequest request) {
    const char *name = request.name && !path_is_piped(request.name) ? request.name : "classic";
    Diagnostics ignored = {0};
    Rules *parent = rules_load((RulesRequest){.name = name, .without_tables = true}, &ignored);
    char *extended = parent_name(name, call_option(call, OPTION_OUTPUT));
    Status status = STATUS_DONE;
    if (parent && extended) {
        Buffer text = {0};
        improve_write_rules(&text, improvement, extended, &parent->settings);
        print_buffer(call->out, &text);
    } else {
        status = say_failure("cannot read %s again, to extend it", name);
    }
    free(extended);
    rules_free(parent);
    diagnostics_destroy(&ignored);
    return status;
}

static void print_report(const Call *call, FILE *out, const Improvement *improvement) {
    Document document = {call->format == FORMAT_HTML ? &html_document : &text_document, out,
                         .style = &call->style};
    write_improve_report(&document, improvement);
    document_end(&document);
}

/* Without a result it writes no file, and so replaces none. */
static Status publish(const Call *call, const Improvement *improvement, RulesRequest request) {
    const bool has_result = improvement->result_count > 0 || improvement->best_so_far.playable ||
                            improvement->original.succeeds;
    const bool writes = has_result || (call->format != FORMAT_INI &&
                                       !(improvement->interrupted && call->out != stdout));
    if (writes && call->format == FORMAT_JSON) {
        print_json(call->out, improve_json(improvement));
        return STATUS_DONE;
    }
    if (writes && call->format != FORMAT_INI) {
        print_report(call, call->out, improvement);
        return STATUS_DONE;
    }
    if (call->out != stdout) {
        print_report(call, stdout, improvement);
    }
    if (!writes) {
        return say_failure("there is no result, so nothing was written");
    }
    return print_rules_file(call, improvement, request);
}

static void say_best(const SearchPlan *plan, const Candidate *best) {
    Buffer text = {0};
    change_set_write(&text, plan->pool, &best->changes);
    buffer_add(&text, ": ");
    improve_write_standing(&text, plan, best, "looks promising");
    say_note("best so far: %s", whole_text(&text));
    buffer_destroy(&text);
}

static Status search_and_report(const Call *call, Improvement *improvement, RulesRequest request) {
    signal_catch(SIGINT);
    improvement->on_best = say_best;
    improvement->plan.workers.stop = signal_flag(SIGINT);
    improvement->plan.workers.done =
        progress_begin("Searching", "games", 0, "Ctrl-C reports the best so far");
    const int error = improve(improvement);
    progress_end();
    signal_release(SIGINT);
    must_succeed(error == 0 || error == EINTR);
    const Status status = publish(call, improvement, request);
    return error == EINTR ? STATUS_INTERRUPTED : status;
}

static Status run(const Call *call) {
    if (!call_names_rules_once(call)) {
        return STATUS_USAGE;
    }
    const RulesRequest request = rules_request(call->options, call_operand(call, 0));
    Rules *rules = load_rules(request);
    if (!rules) {
        return STATUS_FAILED;
    }
    Improvement *improvement = allocate(sizeof *improvement);
    ChangePool pool = {.base = rules};
    improvement->plan.pool = &pool;
    Status status = STATUS_USAGE;
    if (read_pool(call->options, &pool) && read_plan(call->options, improvement)) {
        status = search_and_report(call, improvement, request);
    }
    free(improvement);
    rules_free(rules);
    return status;
}

const Command improve_command = {
    .name = "improve",
    .operands = "[RULES]",
    .summary = "find the fewest changes that reach your goals",
    .details =
        "Races changed variants against your goals, and confirms the best with trained "
        "players. The goals come from --want and the file's [want]; without any, they "
        "are " USUAL_GOALS
        " and no problem among the findings. It takes some four minutes on two cores. -o BEST.ini "
        "also writes the best as a rules file. The seed is 1 unless given.",
    .most_operands = 1,
    .options = WITH_OWN_RULES | WITH(WANT) | WITH(CHANGE) | WITH(KEEP) | WITH(EFFORT) | WITH(JOBS) |
               WITH(SEED) | WITH(OUTPUT),
    .formats = {[FORMAT_TEXT] = "text",
                [FORMAT_INI] = "ini",
                [FORMAT_JSON] = "json",
                [FORMAT_HTML] = "html"},
    .run = run,
};
