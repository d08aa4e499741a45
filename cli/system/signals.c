#include "system/signals.h"

#include <signal.h>
#include <stddef.h>

enum { STANDARD_SIGNALS = 32 };

static atomic_bool flags[STANDARD_SIGNALS];

static void raise_flag(int number) {
    flags[number] = true;
}

void signal_catch(int number) {
    /* Reads and writes carry on, so that no output is lost; poll and select never do. */
    struct sigaction action = {.sa_handler = raise_flag, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

atomic_bool *signal_flag(int number) {
    return &flags[number];
}

bool signal_take(int number) {
    return atomic_exchange(&flags[number], false);
}
