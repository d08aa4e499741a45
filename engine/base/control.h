/* How long work is stopped and watched from another thread, or from a signal handler. */
#ifndef BASE_CONTROL_H
#define BASE_CONTROL_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

/* Whether someone has asked for the thinking to end. `stop` may be NULL. */
static inline bool stop_requested(const atomic_bool *stop) {
    return stop != NULL && atomic_load_explicit(stop, memory_order_relaxed);
}

/* `counter` may be NULL. */
static inline void report_progress(atomic_llong *counter, long long done) {
    if (counter) {
        *counter = done;
    }
}

#endif
