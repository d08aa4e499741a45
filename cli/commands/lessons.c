#include "commands/command.h"
#include "controller/quiz.h"
#include "game/compile.h"
#include "options/load.h"
#include "os/clock.h"
#include "terminal/session.h"
#include "terminal/window.h"

#include <unistd.h>

static Status run(const Call *call) {
    if (!call_names_rules_once(call)) {
        return STATUS_USAGE;
    }
    const RulesRequest request = rules_request(call->options, call_operand(call, 0));
    const bool named = request.name || request.assignment_count > 0;
    Rules *rules = named ? load_rules(request) : NULL;
    if (named && !rules) {
        return STATUS_FAILED;
    }
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        rules_free(rules);
        return say_failure(
            "lessons are played at a terminal; \"slither page\" writes a page that has them too");
    }
    Shell shell;
    session_init(&shell, call->options, call->style, MODE_PUZZLE);
    shell.controller.rng = rng_stream(fresh_seed(), 0);
    if (!quiz_teach(&shell.controller, rules, 0)) {
        window_close(&shell);
        say_failure("%.*s", SLICE_ARGS(slice_trim(buffer_slice(&shell.controller.output.errors))));
        session_destroy(&shell);
        return STATUS_FAILED;
    }
    return session_run(&shell);
}

const Command lessons_command = {
    .name = "lessons",
    .operands = "[RULES]",
    .summary = "learn the game by playing it",
    .details = "A course of about ten minutes in classic, coil and chase, which goes on from where "
               "you left it. For other RULES, "
               "lessons are made from the rules and from games between bots.",
    .most_operands = 1,
    .options = WITH_OWN_RULES | WITH(SCROLL) | WITH(NO_MOUSE),
    .run = run,
};
