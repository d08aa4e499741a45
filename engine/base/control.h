/* Lets another thread, or a signal handler, stop long work and watch its progress. */
#ifndef BASE_CONTROL_H
#define BASE_CONTROL_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

/* `stop` may be NULL, for work that nobody can stop. */
static inline bool stop_requested(const atomic_bool *stop) {
    return stop != NULL && atomic_load_explicit(stop, memory_order_relaxed);
}

/* `counter` may be NULL, for work that nobody watches. */
static inline void report_progress(atomic_llong *counter, long long done) {
    if (counter) {
        *counter = done;
    }
}

#endif
