#include "system/signals.h"

#include <signal.h>
#include <unistd.h>

enum { STANDARD_SIGNALS = 32 };

static atomic_bool flags[STANDARD_SIGNALS];
static const char *_Atomic doomed_file;

static void raise_flag(int number) {
    flags[number] = true;
}

static void handle(int number, void (*handler)(int), int options) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = options};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

/* Reads and writes carry on, so that no output is lost; poll and select never do. */
void signal_catch(int number) {
    handle(number, raise_flag, SA_RESTART);
}

void signal_catch_breaking_reads(int number) {
    handle(number, raise_flag, 0);
}

static void die_tidily(int number) {
    const char *path = doomed_file;
    if (path) {
        unlink(path);
    }
    signal(number, SIG_DFL);
    raise(number);
}

void signal_remove_on_death(const char *path) {
    doomed_file = path;
    handle(SIGINT, die_tidily, 0);
    handle(SIGTERM, die_tidily, 0);
}

atomic_bool *signal_flag(int number) {
    return &flags[number];
}

bool signal_take(int number) {
    return atomic_exchange(&flags[number], false);
}
