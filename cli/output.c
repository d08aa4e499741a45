#include "output.h"

#include "base/atomic_file.h"
#include "os/file_lock.h"
#include "os/files.h"
#include "os/memory.h"
#include "os/signals.h"
#include "store/replacing.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

static const char *extension_of(const char *format) {
    if (strcmp(format, "log") == 0) {
        return "slither";
    }
    return strcmp(format, "text") == 0 ? "txt" : format;
}

static Status refuse_extension(const Command *command, const char *path) {
    Buffer writable = {0};
    int count = 0;
    while (command->formats[count]) {
        count++;
    }
    if (count == 0) {
        buffer_add(&writable, ".txt");
    }
    for (int i = 0; i < count; i++) {
        buffer_add_separator(&writable, i, count, "or");
        buffer_printf(&writable, ".%s", extension_of(command->formats[i]));
    }
    say_misuse("%s cannot write a .%s file; it can write %s", command->name,
               path_extension(path).at, whole_text(&writable));
    buffer_destroy(&writable);
    return STATUS_USAGE;
}

/* Returns false if the file's name would promise a format that it is not in. */
static bool choose_format(const Command *command, Call *call, const char *path) {
    const NameClaim claim = path_claim(path);
    if (call_option(call, OPTION_FORMAT)) {
        return claim != CLAIMS_BINARY;
    }
    Slice name = path_extension(path);
    if (slice_is(name, "htm")) {
        name = slice_of("html");
    } else if (slice_is(name, "slither")) {
        name = slice_of("log");
    }
    const int format = slice_among(name, command->formats);
    call->format = max_int(format, 0);
    return format >= 0 || claim == CLAIMS_NOTHING;
}

static bool may_replace(const Call *call, const char *path) {
    FileLock lock = {0};
    const int error = file_lock_try(&lock, path);
    file_lock_release(&lock);
    if (error == EBUSY) {
        say_failure("%s is a game in progress, and would be lost; write to another file", path);
        return false;
    }
    const char *objection = output_objection(path);
    if (!objection || call_option(call, OPTION_FORCE) || confirm_replacing(path, objection)) {
        return true;
    }
    say_failure("%s %s, and was left as it is; write to another file, or add --force", path,
                objection);
    return false;
}

Status output_run_into_file(const Command *command, Call *call, const char *path,
                            ColourChoice colour) {
    const bool name_fits = choose_format(command, call, path);
    protect_input_path(call_option(call, OPTION_RULES));
    protect_input_path(call_option(call, OPTION_DIFF));
    for (int i = 0; i < call->operands.count; i++) {
        protect_input_path(call->operands.items[i]);
    }
    if (!name_fits && !call_option(call, OPTION_FORCE)) {
        return refuse_extension(command, path);
    }
    const bool was_input = is_protected_input(path);
    if (!may_replace(call, path)) {
        return STATUS_FAILED;
    }
    AtomicFile output;
    /* A pipe can block, so it must stay interruptible. */
    const bool replacing = !path_is_stream(path);
    signals_defer(replacing);
    int error = atomic_file_open(&output, path);
    signal_remove_on_death(output.temporary);
    signals_defer(false);
    if (error != 0) {
        return say_failure("cannot write %s: %s", path, strerror(error));
    }
    call->out = output.stream;
    call->style = terminal_style(call->out, colour, call_option(call, OPTION_ASCII));
    Status status = command->run(call);
    bool wanted = status == STATUS_DONE || ftell(output.stream) != 0 || ferror(output.stream);
    /* The files that the inputs extend are known only now. */
    if (wanted && !was_input && is_protected_input(path) && !may_replace(call, path)) {
        wanted = false;
        status = STATUS_FAILED;
    }
    signals_defer(replacing);
    signal_remove_on_death(NULL);
    if (wanted) {
        error = atomic_file_commit(&output);
    } else {
        atomic_file_abandon(&output);
    }
    signals_defer(false);
    return error == 0 ? status : say_failure("cannot write %s: %s", path, strerror(error));
}

Status output_close(Status status) {
    errno = 0;
    if (fflush(stdout) == 0 && !ferror(stdout)) {
        return status;
    }
    /* A reader that has seen enough, such as head, needs no telling. */
    if (signal_take(SIGPIPE)) {
        return STATUS_FAILED;
    }
    if (errno != 0) {
        return say_failure("cannot write the output: %s", strerror(errno));
    }
    return say_failure("cannot write the output");
}
