#include "os/terminal.h"

#include "os/signals.h"
#include "os/stdin_queue.h"

#include <langinfo.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value ? value : "";
}

bool terminal_is_capable(FILE *stream) {
    return isatty(fileno(stream)) && variable("TERM")[0] && strcmp(variable("TERM"), "dumb") != 0;
}

void terminal_measure(TerminalStyle *style, FILE *out) {
    struct winsize size;
    if (ioctl(fileno(out), TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0) {
        size = (struct winsize){.ws_col = 80, .ws_row = 24};
    }
    style->columns = size.ws_col;
    style->rows = size.ws_row;
}

TerminalStyle terminal_style(FILE *out, ColourChoice colour, bool ascii) {
    const bool capable = terminal_is_capable(out);
    TerminalStyle style = {
        .colour = colour == COLOUR_ALWAYS ||
                  (colour == COLOUR_AUTO && capable && !variable("NO_COLOR")[0]),
        .many_colours = strstr(variable("TERM"), "256") || variable("COLORTERM")[0],
        .unicode = !ascii && (capable || colour == COLOUR_ALWAYS) &&
                   strcmp(nl_langinfo(CODESET), "UTF-8") == 0,
        .is_window = isatty(fileno(out)),
    };
    terminal_measure(&style, out);
    return style;
}

bool terminal_wait_for_key(int milliseconds) {
    signal_hush_terminal(true);
    const bool woken =
        stdin_queue_wait(milliseconds) || signal_take(SIGINT) || signal_ending() != 0;
    if (woken) {
        stdin_queue_discard();
    }
    signal_hush_terminal(false);
    return woken;
}
