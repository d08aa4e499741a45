#include "commands/command.h"
#include "game/compile.h"
#include "options/load.h"
#include "os/clock.h"
#include "terminal/session.h"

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
    session_init(&shell, call->options, call->style, fresh_seed());
    if (!controller_teach(shell.controller, rules)) {
        session_destroy(&shell);
        return STATUS_FAILED;
    }
    return session_run(&shell);
}

const Command lessons_command = {
    .name = "lessons",
    .operands = "[RULES]",
    .summary = "learn the game by playing it",
    .details = "A course of about ten minutes on the rules and on chase, which goes on from where "
               "you left it. \"lessons coil\" teaches coil. For other RULES, lessons are made from "
               "the rules and from games between bots.",
    .most_operands = 1,
    .options = WITH_OWN_RULES | WITH(SCROLL) | WITH(NO_MOUSE),
    .run = run,
};
