#include "support/terminal.h"

#include "support/test.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>
#include <vterm.h>

enum { NOBODY_ID = 65534, POLL_MILLISECONDS = 20, POLLS_TO_LEAVE = 15, MOST_SILENT_POLLS = 4000 };

/* 0 if the rest of it has yet to come. */
static int escape_length(const char *escape) {
    int length = 2;
    if (escape[1] == '[') {
        length += (int)strspn(escape + 2, "0123456789;?") + 1;
    }
    length += escape[1] == '(';
    return (int)strnlen(escape, (size_t)length) == length ? length : 0;
}

/* False if nothing came within a moment. */
static bool take_output(Terminal *terminal) {
    char block[4096];
    const bool ready =
        poll(&(struct pollfd){.fd = terminal->master, .events = POLLIN}, 1, POLL_MILLISECONDS) > 0;
    const ssize_t count = ready ? read(terminal->master, block, sizeof block) : 0;
    buffer_add_bytes(&terminal->raw, block, count > 0 ? (int)count : 0);
    vterm_input_write(terminal->emulator, block, count > 0 ? (size_t)count : 0);
    for (int length = 1; length > 0 && terminal->scanned < terminal->raw.length;
         terminal->scanned += length) {
        const char *next = terminal->raw.data + terminal->scanned;
        length = *next == '\033' ? escape_length(next) : 1;
        if (*next != '\033' && *next != '\r' && *next != '\0') {
            buffer_add_bytes(&terminal->plain, next, 1);
        }
    }
    return count > 0;
}

/* Asks first, with Ctrl-D and q, so that the sanitizers and coverage get their say at the exit. */
static int dismiss(Terminal *terminal) {
    int status = 0;
    for (int polls = 0; waitpid(terminal->child, &status, WNOHANG) == 0;
         polls += !take_output(terminal)) {
        if (polls < POLLS_TO_LEAVE) {
            terminal_send(terminal, "\004q\025");
        } else {
            kill(-terminal->child, SIGKILL);
        }
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : 0;
}

static void close_terminal(void *thing) {
    Terminal *terminal = thing;
    require(terminal->child == 0 || dismiss(terminal) != SANITIZER_STATUS, "%.5000s",
            buffer_text(&terminal->plain) + terminal->expected);
    close(terminal->master);
    close(terminal->slave);
    vterm_free(terminal->emulator);
    buffer_destroy(&terminal->raw);
    buffer_destroy(&terminal->plain);
    free(terminal);
}

static void become_program(const Terminal *terminal, const char *command, bool unprivileged) {
    setsid();
    ioctl(terminal->slave, TIOCSCTTY, 0);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        dup2(terminal->slave, stream);
    }
    close(terminal->master);
    if (!unprivileged || getuid() != 0 || setuid(NOBODY_ID) == 0) {
        execl("/bin/sh", "sh", "-c", command, NULL);
    }
    _exit(127);
}

static Terminal *start(const char *command, bool unprivileged) {
    Terminal *terminal = until_end(calloc(1, sizeof *terminal), close_terminal);
    terminal->master = posix_openpt(O_RDWR | O_NOCTTY);
    require(terminal->master >= 0 && grantpt(terminal->master) == 0 &&
                unlockpt(terminal->master) == 0,
            "no pseudo-terminal");
    terminal->slave = open(ptsname(terminal->master), O_RDWR | O_NOCTTY);
    terminal->emulator = vterm_new(24, 80);
    vterm_set_utf8(terminal->emulator, 1);
    vterm_screen_enable_altscreen(vterm_obtain_screen(terminal->emulator), 1);
    vterm_screen_reset(vterm_obtain_screen(terminal->emulator), 1);
    terminal_resize(terminal, 80, 24);
    const pid_t child = fork();
    require(child >= 0, "no process for %s", command);
    if (child == 0) {
        become_program(terminal, command, unprivileged);
    }
    terminal->child = child;
    return terminal;
}

Terminal *terminal_open(const char *command) {
    return start(command, false);
}

Terminal *terminal_open_unprivileged(const char *command) {
    return start(command, true);
}

void terminal_resize(const Terminal *terminal, int columns, int rows) {
    const struct winsize size = {(unsigned short)rows, (unsigned short)columns, 0, 0};
    if (rows > 1) { /* At one row libvterm corrupts its memory, so only the program is told. */
        vterm_set_size(terminal->emulator, rows, columns);
    }
    require(ioctl(terminal->master, TIOCSWINSZ, &size) == 0, "cannot resize");
}

void terminal_send(const Terminal *terminal, const char *keys) {
    require(write(terminal->master, keys, strlen(keys)) == (ssize_t)strlen(keys), "cannot type");
}

bool terminal_wait(Terminal *terminal) {
    terminal->silent_polls = take_output(terminal) ? 0 : terminal->silent_polls + 1;
    return terminal->silent_polls <
           (getenv("IMPATIENT") ? MOST_SILENT_POLLS / 16 : MOST_SILENT_POLLS);
}

const char *terminal_expect(Terminal *terminal, const char *text) {
    for (;;) {
        const char *fresh = buffer_text(&terminal->plain) + terminal->expected;
        const char *found = strstr(fresh, text);
        if (found) {
            const int length = (int)(found - fresh) + (int)strlen(text);
            terminal->expected += length;
            return text_of("%.*s", length, fresh);
        }
        require(terminal_wait(terminal), "\"%s\" never came; there was:\n%.5000s", text, fresh);
    }
}

const char *terminal_type(Terminal *terminal, const char *line, const char *text) {
    terminal_send(terminal, text_of("%s\r", line));
    return terminal_expect(terminal, text);
}

int terminal_status(Terminal *terminal) {
    int status = 0;
    while (waitpid(terminal->child, &status, WNOHANG) == 0) {
        require(terminal_wait(terminal), "it never ended; there was:\n%.5000s",
                buffer_text(&terminal->plain) + terminal->expected);
    }
    terminal->child = 0;
    while (take_output(terminal)) {
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

bool terminal_is_sane(const Terminal *terminal) {
    struct termios modes;
    return tcgetattr(terminal->master, &modes) == 0 &&
           (modes.c_lflag & (ECHO | ICANON)) == (ECHO | ICANON);
}
