#include "os/memory.h"

#include "os/signals.h"

#include <pthread.h>
#include <stdio.h>

void out_of_memory(void) {
    /* Several threads may run out at once, and only the first may end the program. */
    static pthread_mutex_t ending = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&ending);
    fflush(stdout);
    signals_tidy_up();
    fputs("slither: error: out of memory\n", stderr);
    _Exit(EXIT_FAILURE);
}
