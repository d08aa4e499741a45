#include "base/diagnostics.h"

#include "base/lookalike.h"
#include "base/utf8.h"

#include <string.h>

enum { MOST_SHOWN = 100, SHOWN_BEFORE_CARET = 60, SHOWN_FROM_CARET = 70 };

static void add_place(Buffer *text, Spot spot) {
    buffer_add_clean(text, slice_of(spot.file ? spot.file : "slither"));
    if (spot.line > 0) {
        buffer_printf(text, ":%d", spot.line);
    }
    if (spot.line > 0 && spot.text && spot.at) {
        buffer_printf(text, ":%d", utf8_length(slice_between(spot.text, spot.at)) + 1);
    }
}

static void add_excerpt(Buffer *text, Spot spot) {
    Slice before = slice_between(spot.text, spot.at);
    const char *cut = before.length > SHOWN_BEFORE_CARET ? "..." : "";
    while (before.length > SHOWN_BEFORE_CARET) {
        utf8_take(&before);
    }
    const Slice after = slice_cut(slice_of(spot.at), SHOWN_FROM_CARET);
    buffer_printf(text, "    %s%.*s%.*s%s\n    %*s^\n", cut, SLICE_ARGS(before), SLICE_ARGS(after),
                  after.at[after.length] ? "..." : "", slice_of(cut).length + utf8_length(before),
                  "");
}

/* Points out a character that the eye cannot tell from the right one. */
static void add_hidden_cause(Buffer *text, Spot spot, Slice said) {
    Slice rest = slice_of(spot.at);
    const Lookalike lookalike = lookalike_find(slice_word(&rest, " ,=]"));
    if (strstr(spot.text, "�")) {
        buffer_add(text,
                   "    (� stands for a control character, such as a colour code; remove it)\n");
    } else if (lookalike.at && !strstr(said.at, "U+")) {
        buffer_printf(text, "    (%s)\n", lookalike.remark);
    }
}

__attribute__((format(printf, 4, 0))) static void add_message(Diagnostics *diagnostics,
                                                              Severity severity, Spot spot,
                                                              const char *format,
                                                              va_list arguments) {
    static const char *const labels[] = {
        [SEVERITY_NOTE] = "note",
        [SEVERITY_WARNING] = "warning",
        [SEVERITY_ERROR] = "error",
    };
    const int earlier = diagnostics->errors + diagnostics->warnings;
    if (severity == SEVERITY_ERROR) {
        diagnostics->errors++;
    } else if (severity == SEVERITY_WARNING) {
        diagnostics->warnings++;
    }
    Buffer message = {0};
    buffer_vprintf(&message, format, arguments);
    const Slice said = buffer_slice(&message);

    if (severity == SEVERITY_ERROR && diagnostics->errors == 1) {
        if (spot.line > 0) {
            buffer_printf(&diagnostics->first_error, "line %d: ", spot.line);
        }
        buffer_add_clean(&diagnostics->first_error, said);
    }
    if (earlier < MOST_SHOWN) {
        add_place(&diagnostics->text, spot);
        buffer_printf(&diagnostics->text, ": %s: ", labels[severity]);
        buffer_add_clean(&diagnostics->text, said);
        buffer_add(&diagnostics->text, "\n");
        if (spot.text && spot.at) {
            add_excerpt(&diagnostics->text, spot);
        }
        if (spot.text && spot.at && severity == SEVERITY_ERROR) {
            add_hidden_cause(&diagnostics->text, spot, said);
        }
    } else if (earlier == MOST_SHOWN && severity != SEVERITY_NOTE) {
        buffer_add(&diagnostics->text, "(and more; mend these first)\n");
    }
    diagnostics->out_of_memory |= message.failed;
    buffer_destroy(&message);
}

void diagnose(Diagnostics *diagnostics, Severity severity, Spot spot, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_message(diagnostics, severity, spot, format, arguments);
    va_end(arguments);
}

bool diagnose_error(Diagnostics *diagnostics, Spot spot, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_message(diagnostics, SEVERITY_ERROR, spot, format, arguments);
    va_end(arguments);
    return false;
}

bool diagnose_no_memory(Diagnostics *diagnostics) {
    diagnostics->out_of_memory = true;
    return diagnose_error(diagnostics, spot_in_file(NULL), "out of memory");
}

void diagnostics_destroy(Diagnostics *diagnostics) {
    buffer_destroy(&diagnostics->text);
    buffer_destroy(&diagnostics->first_error);
    *diagnostics = (Diagnostics){0};
}
