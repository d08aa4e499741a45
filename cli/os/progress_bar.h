/* A line on standard error that says how far long work has got, if that is a terminal. */
#ifndef OS_PROGRESS_BAR_H
#define OS_PROGRESS_BAR_H

#include <stdatomic.h>

/*
 * Shows "Analyzing [###   ] 40/90 moves" once the work has taken a second. The caller counts in the
 * result. `total` is 0 if unknown; `unit` and `advice` may be NULL, and with no `activity` nothing
 * is shown. One can run at a time.
 */
atomic_llong *progress_begin(const char *activity, const char *unit, long long total,
                             const char *advice);
void progress_end(void);

/* Erases the bar, to make way for a message. */
void progress_clear(void);

#endif
