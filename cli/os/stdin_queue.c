#include "os/stdin_queue.h"

#include "base/util.h"
#include "os/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* A wait wakes now and then, in case a signal came just before it began. */
enum { SIGNAL_CHECK_EVERY = 250, END_OF_PASTE = 50, CTRL_D = 4 };

static char block[1 << 14];
static Slice queued = {block, 0};
static bool ended; /* A terminal may give more input after its end has been taken. */
static int error;

/*
 * Ctrl-C and Ctrl-Z empty a terminal's input, perhaps after poll has seen a key there, and a read
 * would then block until the next key. O_NONBLOCK is put back because the shell shares it.
 */
static ssize_t read_without_waiting(char *into, size_t room) {
    const int flags = fcntl(STDIN_FILENO, F_GETFL);
    fcntl(STDIN_FILENO, F_SETFL, flags | O_NONBLOCK);
    const ssize_t count = read(STDIN_FILENO, into, room);
    error = count < 0 && errno != EINTR && errno != EAGAIN ? errno : 0;
    fcntl(STDIN_FILENO, F_SETFL, flags);
    return count;
}

bool stdin_queue_extend(int milliseconds) {
    const int before = queued.length;
    if (!ended && before < (int)sizeof block &&
        poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, milliseconds) > 0) {
        memmove(block, queued.at, (size_t)before);
        const ssize_t count = read_without_waiting(block + before, sizeof block - (size_t)before);
        ended = count == 0 || error != 0;
        queued = (Slice){block, before + max_int((int)count, 0)};
    }
    return queued.length > before;
}

bool stdin_queue_wait(int milliseconds) {
    return queued.length > 0 || stdin_queue_extend(milliseconds) || ended;
}

void stdin_queue_skip(int count) {
    queued = slice_skip(queued, count);
}

int stdin_queue_take(void) {
    while (!stdin_queue_wait(SIGNAL_CHECK_EVERY)) {
        if (*signal_flag(SIGINT)) {
            return EOF;
        }
    }
    if (queued.length == 0) {
        ended = false;
        return EOF;
    }
    queued = slice_skip(queued, 1);
    return (unsigned char)queued.at[-1];
}

Slice stdin_queue_peek(void) {
    stdin_queue_wait(0);
    return queued;
}

void stdin_queue_discard(void) {
    while (stdin_queue_wait(END_OF_PASTE) && queued.length > 0 && queued.at[0] != CTRL_D) {
        stdin_queue_take();
    }
}

int stdin_queue_error(void) {
    return error;
}
