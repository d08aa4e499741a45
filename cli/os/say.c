#include "os/say.h"

#include "base/utf8.h"
#include "os/memory.h"
#include "os/progress_bar.h"

static Buffer *copy;
static bool only_copying;

void say_copy_to(Buffer *buffer, bool only) {
    copy = buffer;
    only_copying = only;
}

/* Copies the text if that was asked for, and says whether it should also be printed. */
static bool take_copy(const FILE *out, const char *text, const char *end) {
    const bool copied = copy && (out == stdout || out == stderr);
    if (copied) {
        buffer_printf(copy, "%s%s", text, end);
    }
    return !(copied && only_copying);
}

__attribute__((format(printf, 3, 0))) static void
print_line(FILE *out, const char *prefix, const char *format, va_list arguments) {
    Buffer raw = {0};
    Buffer clean = {0};
    buffer_vprintf(&raw, format, arguments);
    buffer_add(&clean, prefix);
    buffer_add_clean(&clean, whole_slice(&raw));
    progress_clear();
    if (out == stderr) {
        fflush(stdout); /* This keeps the two in order where they go to one place. */
    }
    if (take_copy(out, whole_text(&clean), "\n")) {
        fprintf(out, "%s\n", whole_text(&clean));
    }
    buffer_destroy(&raw);
    buffer_destroy(&clean);
}

void print_clean_line(FILE *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_line(out, "", format, arguments);
    va_end(arguments);
}

void say_note(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_line(stderr, "slither: ", format, arguments);
    va_end(arguments);
}

Status say_failure(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_line(stderr, "slither: error: ", format, arguments);
    va_end(arguments);
    return STATUS_FAILED;
}

Status say_misuse(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_line(stderr, "slither: ", format, arguments);
    va_end(arguments);
    return STATUS_USAGE;
}

bool say_refusal(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_line(stderr, "slither: ", format, arguments);
    va_end(arguments);
    return false;
}

void say_diagnostics(Diagnostics *diagnostics) {
    must_succeed(!diagnostics->out_of_memory && !diagnostics->text.failed);
    if (diagnostics->text.length > 0 && take_copy(stderr, whole_text(&diagnostics->text), "")) {
        progress_clear();
        fflush(stdout);
        fputs(whole_text(&diagnostics->text), stderr);
    }
    diagnostics_destroy(diagnostics);
}

void print_buffer(FILE *out, Buffer *text) {
    fputs(whole_text(text), out);
    buffer_destroy(text);
}
