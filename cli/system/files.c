#include "system/files.h"

#include "core/rng.h"
#include "text/buffer.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

char *state_path(const char *name) {
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    Buffer path = {0};
    if (state && state[0] == '/') {
        buffer_printf(&path, "%s/slither/%s", state, name);
    } else if (home && home[0]) {
        buffer_printf(&path, "%s/.local/state/slither/%s", home, name);
    } else {
        errno = ENOENT;
        return NULL;
    }
    return buffer_release(&path);
}

int make_parent_folders(const char *path) {
    char *partial = strdup(path);
    int error = partial ? 0 : ENOMEM;
    for (char *slash = partial; error == 0 && *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        error = mkdir(partial, 0777) == 0 || errno == EEXIST ? 0 : errno;
        *slash = '/';
    }
    free(partial);
    return error;
}

static struct tm local_time(void) {
    struct tm parts = {0};
    localtime_r(&(time_t){time(NULL)}, &parts);
    return parts;
}

char *state_new_path(const char *folder, const char *extension) {
    const struct tm now = local_time();
    char when[32];
    strftime(when, sizeof when, "%Y-%m-%d-%H%M%S", &now);
    Buffer name = {0};
    buffer_printf(&name, "%s/%s-%08" PRIx64 "%s", folder, when, fresh_seed() >> 32, extension);
    char *path = name.failed ? NULL : state_path(name.data);
    buffer_destroy(&name);
    const int error = path ? make_parent_folders(path) : errno;
    if (error != 0) {
        free(path);
        errno = error;
        return NULL;
    }
    return path;
}

bool same_file(const char *a, const char *b) {
    struct stat one;
    struct stat other;
    return a && b && stat(a, &one) == 0 && stat(b, &other) == 0 && one.st_dev == other.st_dev &&
           one.st_ino == other.st_ino;
}

bool file_has_content(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0;
}

static uint64_t time_bits(struct timespec time) {
    return scramble((uint64_t)time.tv_sec << 30 | (uint64_t)time.tv_nsec);
}

uint64_t file_stamp(const char *path) {
    struct stat status;
    return stat(path, &status) == 0
               ? scramble(time_bits(status.st_mtim) + status.st_ino) + (uint64_t)status.st_size
               : 0;
}

uint64_t fresh_seed(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    return scramble(time_bits(now) + (uint64_t)getpid());
}

void write_today(char *date, size_t size) {
    const struct tm now = local_time();
    strftime(date, size, "%Y-%m-%d", &now);
}

int64_t milliseconds_now(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}
