/*
 * Linked into slither-faulty, whose calls the linker sends here. FAULT=N fails the Nth allocation,
 * and makes the file "failed" to say that there was one. FAULT=nfs has flock behave as on NFS, and
 * FAULT=no-locks as on NFS without a lock server. FAULT=ctrl-c does what a terminal does when
 * Ctrl-C comes just after the first key has been polled for.
 */
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <termios.h>
#include <unistd.h>

/* Declares the C library's function, and begins the one that is called in its place. */
#define WRAP(type, name, ...)                                                                      \
    type real_##name(__VA_ARGS__) __asm__("__real_" #name);                                        \
    type faulty_##name(__VA_ARGS__) __asm__("__wrap_" #name);                                      \
    type faulty_##name(__VA_ARGS__)

static const char *fault(void) {
    const char *value = getenv("FAULT");
    return value ? value : "";
}

/* A build for coverage allocates after this, as it exits, and does not check. */
__attribute__((destructor)) static void stop_failing(void) {
    unsetenv("FAULT");
}

static bool fails(void) {
    static atomic_long allocations;
    if (++allocations != strtol(fault(), NULL, 10)) {
        return false;
    }
    close(creat("failed", 0600));
    errno = ENOMEM;
    return true;
}

WRAP(void *, malloc, size_t size) {
    return fails() ? NULL : real_malloc(size);
}

WRAP(void *, calloc, size_t count, size_t size) {
    return fails() ? NULL : real_calloc(count, size);
}

WRAP(void *, realloc, void *block, size_t size) {
    return fails() ? NULL : real_realloc(block, size);
}

WRAP(char *, strdup, const char *text) {
    return fails() ? NULL : real_strdup(text);
}

WRAP(char *, strndup, const char *text, size_t most) {
    return fails() ? NULL : real_strndup(text, most);
}

WRAP(int, flock, int file, int how) {
    const bool no_locks = strcmp(fault(), "no-locks") == 0;
    const bool read_only = (fcntl(file, F_GETFL) & O_ACCMODE) == O_RDONLY;
    if (no_locks || (strcmp(fault(), "nfs") == 0 && how & LOCK_EX && read_only)) {
        errno = no_locks ? ENOLCK : EBADF;
        return -1;
    }
    return real_flock(file, how);
}

WRAP(int, poll, struct pollfd *files, nfds_t count, int milliseconds) {
    static bool interrupted;
    const int ready = real_poll(files, count, milliseconds);
    if (ready > 0 && strcmp(fault(), "ctrl-c") == 0 && !interrupted) {
        interrupted = true;
        raise(SIGINT);
        tcflush(STDIN_FILENO, TCIFLUSH);
    }
    return ready;
}
