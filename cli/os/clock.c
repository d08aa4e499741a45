#include "os/clock.h"

#include "base/rng.h"

#include <time.h>
#include <unistd.h>

uint64_t fresh_seed(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    return scramble(scramble((uint64_t)now.tv_sec << 30 | (uint64_t)now.tv_nsec) +
                    (uint64_t)getpid());
}

static struct tm local_time(void) {
    struct tm parts = {0};
    localtime_r(&(time_t){time(NULL)}, &parts);
    return parts;
}

void write_today(char *date, size_t size) {
    const struct tm now = local_time();
    strftime(date, size, "%Y-%m-%d", &now);
}

void write_date_and_time(char *text, size_t size) {
    const struct tm now = local_time();
    strftime(text, size, "%Y-%m-%d-%H%M%S", &now);
}

int64_t milliseconds_now(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}
