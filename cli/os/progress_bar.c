#include "os/progress_bar.h"

#include "os/clock.h"
#include "os/signals.h"
#include "os/terminal.h"

#include <pthread.h>
#include <time.h>

enum {
    QUIET_MILLISECONDS = 1000,
    REDRAW_NANOSECONDS = 200000000,
    BILLION = 1000000000,
    BAR_WIDTH = 20
};

static struct {
    const char *activity;
    const char *unit;
    const char *advice;
    long long total;
    atomic_llong done;
    pthread_t thread;
    pthread_mutex_t lock; /* It guards the members below. */
    pthread_cond_t ended;
    bool running;
    bool visible;
} progress = {.lock = PTHREAD_MUTEX_INITIALIZER, .ended = PTHREAD_COND_INITIALIZER};

static void draw(int64_t milliseconds) {
    const long long done = progress.done;
    fprintf(stderr, "\r%s, %d s", progress.activity, (int)(milliseconds / 1000));
    if (progress.total > 0) {
        const int filled = (int)(done * BAR_WIDTH / progress.total);
        fprintf(stderr, " [%.*s%*s] ", filled, "####################", BAR_WIDTH - filled, "");
        if (progress.unit) {
            fprintf(stderr, "%lld/%lld %s", done, progress.total, progress.unit);
        } else {
            fprintf(stderr, "%lld%%", 100 * done / progress.total);
        }
    } else if (progress.unit) {
        fprintf(stderr, ": %lld %s", done, progress.unit);
    }
    if (progress.advice) {
        fprintf(stderr, "; %s", progress.advice);
    }
    fputs("\033[K", stderr);
    progress.visible = true;
}

static void *keep_drawing(void *unused) {
    const int64_t start = milliseconds_now();
    pthread_mutex_lock(&progress.lock);
    while (progress.running) {
        if (milliseconds_now() - start >= QUIET_MILLISECONDS) {
            draw(milliseconds_now() - start);
        }
        struct timespec until = {0};
        clock_gettime(CLOCK_REALTIME, &until);
        until.tv_sec += (until.tv_nsec + REDRAW_NANOSECONDS) / BILLION;
        until.tv_nsec = (until.tv_nsec + REDRAW_NANOSECONDS) % BILLION;
        pthread_cond_timedwait(&progress.ended, &progress.lock, &until);
    }
    pthread_mutex_unlock(&progress.lock);
    return unused;
}

atomic_llong *progress_begin(const char *activity, const char *unit, long long total,
                             const char *advice) {
    progress.activity = activity;
    progress.unit = unit;
    progress.advice = advice;
    progress.total = total;
    progress.done = 0;
    progress.running = activity && terminal_is_capable(stderr);
    if (progress.running) {
        signals_defer(true); /* The thread inherits this, so signals stay with the caller. */
        if (pthread_create(&progress.thread, NULL, keep_drawing, NULL) != 0) {
            progress.running = false;
        }
        signals_defer(false);
    }
    return &progress.done;
}

void progress_clear(void) {
    pthread_mutex_lock(&progress.lock);
    if (progress.visible) {
        fputs("\r\033[K", stderr);
    }
    progress.visible = false;
    pthread_mutex_unlock(&progress.lock);
}

void progress_end(void) {
    pthread_mutex_lock(&progress.lock);
    const bool was_running = progress.running;
    progress.running = false;
    pthread_cond_signal(&progress.ended);
    pthread_mutex_unlock(&progress.lock);
    if (was_running) {
        pthread_join(progress.thread, NULL);
    }
    progress_clear();
}
