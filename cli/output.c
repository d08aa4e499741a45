#include "output.h"

#include "system/files.h"
#include "system/keeper.h"
#include "system/signals.h"
#include "text/header.h"
#include "text/replacement.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

static bool is_input(const Call *call, const char *path) {
    bool found = same_file(path, call_option(call, OPTION_RULES));
    for (int i = 0; i < call->operands.count; i++) {
        const char *operand = call->operands.items[i];
        found |= same_file(path, strcmp(operand, "-") == 0 ? "/dev/stdin" : operand);
    }
    return found;
}

static bool holds_a_game(const char *path) {
    Diagnostics unheard = {0};
    Source source;
    const bool is_log = source_read(&source, path, spot_in_file(NULL), &unheard) &&
                        source_kind(&source) == FILE_LOG;
    source_destroy(&source);
    diagnostics_destroy(&unheard);
    return is_log;
}

/* Why the file must stay as it is, or NULL. */
static const char *reason_to_keep(const Command *command, const Call *call, const char *path) {
    const char *format = command->formats[call->format];
    const bool writes_log = format && strcmp(format, "log") == 0;
    if (!file_has_content(path)) {
        return NULL;
    }
    Keeper keeper = {0};
    const bool busy = keeper_claim(&keeper, path) == EBUSY;
    keeper_release(&keeper);
    if (busy) {
        return "is a game in progress";
    }
    /* A log with notes added, under its own rules, holds all that its input did. */
    const bool own_rules = !call_option(call, OPTION_RULES) && !call_option(call, OPTION_SET);
    if (is_input(call, path) && !(writes_log && own_rules)) {
        return "is an input";
    }
    return !writes_log && holds_a_game(path) ? "is a saved game" : NULL;
}

Status output_run_into_file(const Command *command, Call *call, const char *path,
                            ColourChoice colour) {
    const char *dot = strrchr(path, '.');
    if (dot && !call_option(call, OPTION_FORMAT)) {
        call->format = max_int(slice_among(slice_of(dot + 1), command->formats), 0);
    }
    const char *reason = reason_to_keep(command, call, path);
    if (reason) {
        return say_failure("%s %s, and would be lost; write to another file", path, reason);
    }
    Replacement output;
    int error = replacement_open(&output, path);
    Status status = STATUS_DONE;
    if (error == 0) {
        call->out = output.stream;
        call->look = terminal_look(call->out, colour, call_option(call, OPTION_ASCII));
        signal_remove_on_death(output.temporary);
        status = command->run(call);
        signal_remove_on_death(NULL);
        if (status == STATUS_DONE || ftell(output.stream) != 0 || ferror(output.stream)) {
            error = replacement_commit(&output);
        } else {
            replacement_abandon(&output);
        }
    }
    return error == 0 ? status : say_failure("cannot write %s: %s", path, strerror(error));
}

Status output_close(Status status) {
    errno = 0;
    if (fflush(stdout) == 0 && !ferror(stdout)) {
        return status;
    }
    /* A reader that has seen enough, such as head, needs no telling. */
    if (!signal_take(SIGPIPE)) {
        say_failure("cannot write the output%s%s", errno ? ": " : "", errno ? strerror(errno) : "");
    }
    return STATUS_FAILED;
}
