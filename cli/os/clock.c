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

void write_today(char *date, size_t size) {
    struct tm now = {0};
    localtime_r(&(time_t){time(NULL)}, &now);
    strftime(date, size, "%Y-%m-%d", &now);
}

int64_t milliseconds_now(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}
