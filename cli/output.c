#include "output.h"

#include "base/atomic_file.h"
#include "import/load.h"
#include "os/file_lock.h"
#include "os/files.h"
#include "os/memory.h"
#include "os/signals.h"
#include "store/replacing.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

static Status refuse_extension(const Command *command, const char *path) {
    Buffer writable = {0};
    int count = 0;
    while (command->formats[count]) {
        count++;
    }
    for (int i = 0; i < max_int(count, 1); i++) {
        const char *format = count > 0 ? command->formats[i] : "text";
        buffer_add_separator(&writable, i, count, "or");
        buffer_printf(&writable, ".%s",
                      strcmp(format, "log") == 0    ? "slither"
                      : strcmp(format, "text") == 0 ? "txt"
                                                    : format);
    }
    say_misuse("%s cannot write a .%s file; it can write %s", command->name,
               path_extension(path).at, buffer_text(&writable));
    buffer_destroy(&writable);
    return STATUS_USAGE;
}

/* False if the name would promise what the file is not. */
static bool choose_format(const Command *command, Call *call, const char *path) {
    const Slice written = path_extension(path);
    const NameClaim claim = path_claim(path);
    const Slice extension = slice_is(written, "htm") ? slice_of("html") : written;
    const int format =
        slice_among(slice_is(extension, "slither") ? slice_of("log") : extension, command->formats);
    const bool stated = call_option(call, OPTION_FORMAT);
    call->format = stated ? call->format : max_int(format, 0);
    return claim != CLAIMS_BINARY && (stated || format >= 0 || claim == CLAIMS_NOTHING);
}

static Writing writing_of(const Command *command, const Call *call) {
    const Slice format = slice_of(command->formats[0] ? command->formats[call->format] : "text");
    return slice_is(format, "log")                              ? WRITING_GAME
           : slice_is(format, "ini") || slice_is(format, "map") ? WRITING_RULES
                                                                : WRITING_REPORT;
}

/* A game can be compared with what it would replace only once it is `written` somewhere. */
static bool may_replace(const Call *call, const char *path, Writing writing, const char *written) {
    const bool forced = call_option(call, OPTION_FORCE);
    FileLock lock = {0};
    const int error = file_lock_try(&lock, path);
    file_lock_release(&lock);
    if (error == EBUSY) {
        say_failure("%s is a game in progress, and would be lost; write to another file", path);
        return false;
    }
    if (forced || (writing == WRITING_GAME && !written)) {
        return true;
    }
    Diagnostics ignored = {0};
    Cursor *game =
        writing == WRITING_GAME ? log_load(written, (LogRequest){0}, &ignored).cursor : NULL;
    const char *objection = overwrite_objection(
        (Overwrite){path, writing, game ? game->record : NULL, .redirected = true});
    if (!objection && game && error == ENOLCK) {
        objection = "may be a game in progress, since locks do not work there";
    }
    if (objection) {
        say_failure("%s %s, and would be lost; write to another file, or add --force", path,
                    objection);
    }
    cursor_free(game);
    diagnostics_destroy(&ignored);
    return !objection;
}

Status output_run_into_file(const Command *command, Call *call, const char *path,
                            ColourChoice colour) {
    const bool name_fits = choose_format(command, call, path);
    overwrite_protect_path(call_option(call, OPTION_RULES));
    overwrite_protect_path(call_option(call, OPTION_DIFF));
    for (int i = 0; i < call->operands.count; i++) {
        overwrite_protect_path(call->operands.items[i]);
    }
    const Writing writing = writing_of(command, call);
    if (!may_replace(call, path, writing, NULL)) {
        return STATUS_FAILED;
    }
    if (!name_fits && !call_option(call, OPTION_FORCE)) {
        return refuse_extension(command, path);
    }
    AtomicFile output;
    const bool replacing =
        !path_is_stream(path); /* a pipe can block, and must stay interruptible */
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
    bool wanted = !memory_ran_out() &&
                  (status == STATUS_DONE || ftell(output.stream) != 0 || ferror(output.stream));
    /* Again, now that the files which the inputs extend are known. */
    if (wanted && output.temporary && fflush(output.stream) == 0 &&
        !may_replace(call, path, writing, output.temporary)) {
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
    if (status == STATUS_DONE && memory_ran_out()) {
        status = say_no_memory();
    }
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
