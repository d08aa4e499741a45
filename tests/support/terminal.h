/* The real program on a pseudo-terminal. */
#ifndef SUPPORT_TERMINAL_H
#define SUPPORT_TERMINAL_H

#include "base/buffer.h"

#include <sys/types.h>

typedef struct {
    int master;
    int slave;
    pid_t child;            /* 0 once it has ended */
    struct VTerm *emulator; /* has been shown all of `raw` */
    Buffer raw;
    Buffer plain; /* without escapes and carriage returns */
    int scanned;  /* how much of `raw` is in `plain` */
    int expected; /* how much of `plain` has been expected */
    int silent_polls;
} Terminal;

/* At 80x24. The shell should `exec` the program if the test sends it signals. */
Terminal *terminal_open(const char *command);

/* The same, as a user whom file permissions bind, even if the tests run as root. */
Terminal *terminal_open_unprivileged(const char *command);

void terminal_resize(const Terminal *terminal, int columns, int rows);
void terminal_send(const Terminal *terminal, const char *keys);

/* Takes in what the program writes next. False once it has long been silent: a slow machine or a
 * sanitizer may hold it up, but a program that shows its progress is not stuck. */
bool terminal_wait(Terminal *terminal);

/* Waits for the text, and returns all that came up to its end since the last wait. */
const char *terminal_expect(Terminal *terminal, const char *text);

/* Types a line, and waits for the text. */
const char *terminal_type(Terminal *terminal, const char *line, const char *text);

/* Waits for the end. A signal's number is added to 128. */
int terminal_status(Terminal *terminal);

/* Whether the terminal echoes and takes whole lines, as a shell would leave it. */
bool terminal_is_sane(const Terminal *terminal);

#endif
