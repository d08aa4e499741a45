#include "os/process.h"

#include "base/control.h"
#include "base/util.h"
#include "os/clock.h"
#include "os/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

/* An exit is polled for, in milliseconds, since a grandchild may hold the pipes open. */
enum { LOOK_FOR_EXIT_EVERY = 50 };

enum { STREAMS = 3, READ_END = 0, WRITE_END = 1, CLOSED = -1 };

static const int childs_end[STREAMS] = {READ_END, WRITE_END, WRITE_END};
static const int our_end[STREAMS] = {WRITE_END, READ_END, READ_END};

extern char **environ; /* NOLINT(readability-redundant-declaration): not every system declares it */

/* This keeps a child from inheriting a pipe that another thread has only just made. */
static pthread_mutex_t spawning = PTHREAD_MUTEX_INITIALIZER;

static void close_end(int *end) {
    if (*end != CLOSED) {
        close(*end);
    }
    *end = CLOSED;
}

typedef struct {
    const char *command;
    int (*pipes)[2];
} Launch;

static int spawn(pid_t *id, void *context) {
    const Launch *launch = context;
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t none;
    sigemptyset(&none);
    int error = posix_spawn_file_actions_init(&actions);
    if (error != 0) {
        return error;
    }
    for (int stream = 0; error == 0 && stream < STREAMS; stream++) {
        error = posix_spawn_file_actions_adddup2(&actions,
                                                 launch->pipes[stream][childs_end[stream]], stream);
    }
    if (error == 0) {
        error = posix_spawnattr_init(&attributes);
    }
    if (error == 0) {
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
        posix_spawnattr_setsigmask(&attributes, &none);
        char *const arguments[] = {(char[]){"sh"}, (char[]){"-c"}, (char *)launch->command, NULL};
        error = posix_spawn(id, "/bin/sh", &actions, &attributes, arguments, environ);
        posix_spawnattr_destroy(&attributes);
    }
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

int process_start(Process *process, const char *command) {
    int pipes[STREAMS][2] = {{CLOSED, CLOSED}, {CLOSED, CLOSED}, {CLOSED, CLOSED}};
    int error = 0;
    pid_t id = 0;
    pthread_mutex_lock(&spawning);
    for (int stream = 0; error == 0 && stream < STREAMS; stream++) {
        int *ends = pipes[stream];
        if (pipe(ends) != 0 || fcntl(ends[READ_END], F_SETFD, FD_CLOEXEC) != 0 ||
            fcntl(ends[WRITE_END], F_SETFD, FD_CLOEXEC) != 0 ||
            fcntl(ends[our_end[stream]], F_SETFL, O_NONBLOCK) != 0) {
            error = errno;
        }
    }
    if (error == 0) {
        error = signal_guard_new_group(spawn, &id, &(Launch){command, pipes});
    }
    pthread_mutex_unlock(&spawning);
    close_end(&pipes[STDOUT_FILENO][WRITE_END]);
    close_end(&pipes[STDERR_FILENO][WRITE_END]);
    for (int i = 0; error != 0 && i < 2 * STREAMS; i++) {
        close_end(&pipes[i / 2][i % 2]);
    }
    *process = (Process){error == 0 ? id : 0, pipes[STDIN_FILENO][WRITE_END],
                         pipes[STDIN_FILENO][READ_END], pipes[STDOUT_FILENO][READ_END],
                         .errors = pipes[STDERR_FILENO][READ_END]};
    return error;
}

/* It leaves the child unreaped, so that its group's number stays ours to kill. */
static bool has_exited(const Process *process) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)process->id, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
}

static int read_some(int *from, char *into, int room) {
    if (*from == CLOSED || room == 0) {
        return 0;
    }
    const int count = (int)read(*from, into, (size_t)room);
    if (count == 0) {
        close_end(from);
    }
    return max_int(count, 0);
}

static void read_errors(Process *process) {
    char block[1 << 16];
    const int count = read_some(&process->errors, block, sizeof block);
    const int fresh = min_int(count, PROCESS_ERRORS_SIZE);
    const int kept = min_int(process->errors_length, PROCESS_ERRORS_SIZE - fresh);
    memmove(process->errors_text, process->errors_text + process->errors_length - kept,
            (size_t)kept);
    memcpy(process->errors_text + kept, block + count - fresh, (size_t)fresh);
    process->errors_length = kept + fresh;
}

/* Blank lines before an answer are dropped. */
static void read_output(Process *process) {
    char *text = process->output_text;
    int length = process->output_length;
    length += read_some(&process->output, text + length, PROCESS_OUTPUT_SIZE - length);
    int blanks = 0;
    while (blanks < length && text[blanks] && strchr(" \t\r\n", text[blanks])) {
        blanks++;
    }
    process->output_length = length - blanks;
    memmove(text, text + blanks, (size_t)process->output_length);
}

/* Reads and writes what it can. Returns false if no pipe was ready within that time. */
static bool pump(Process *process, Slice *unsent, int milliseconds) {
    struct pollfd ends[] = {
        {.fd = process->output_length < PROCESS_OUTPUT_SIZE ? process->output : CLOSED,
         .events = POLLIN},
        {.fd = process->errors, .events = POLLIN},
        {.fd = unsent->length > 0 ? process->input : CLOSED, .events = POLLOUT},
    };
    if (poll(ends, COUNT_OF(ends), milliseconds) <= 0) {
        return false;
    }
    if (ends[0].revents) {
        read_output(process);
    }
    if (ends[1].revents) {
        read_errors(process);
    }
    if (ends[2].revents) {
        const int count =
            max_int((int)write(process->input, unsent->at, (size_t)unsent->length), 0);
        *unsent = slice_skip(*unsent, count);
        process->written += count;
    }
    return true;
}

Talk process_ask(Process *process, Slice text, int64_t deadline, const atomic_bool *stop) {
    for (bool last_chance = false;;) {
        const int64_t left = deadline - milliseconds_now();
        const bool active = pump(process, &text, clamp_int((int)left + 1, 0, LOOK_FOR_EXIT_EVERY));
        if (process->output_length == PROCESS_OUTPUT_SIZE) {
            return TALK_TOO_MUCH;
        }
        if (memchr(process->output_text, '\n', (size_t)process->output_length)) {
            return TALK_LINE;
        }
        if (process->output == CLOSED || last_chance) {
            return TALK_ENDED;
        }
        if (stop_requested(stop)) {
            return TALK_STOPPED;
        }
        last_chance = (!active || left < 0) && has_exited(process);
        if (left < 0 && !last_chance) {
            return TALK_TOO_LATE;
        }
    }
}

void process_tell(Process *process, Slice text) {
    pump(process, &text, 0);
}

void process_listen(Process *process, int milliseconds) {
    const int64_t deadline = milliseconds_now() + milliseconds;
    do {
        pump(process, &(Slice){0}, min_int(milliseconds, 1));
    } while (milliseconds_now() < deadline && process->output_length < PROCESS_OUTPUT_SIZE &&
             process->output != CLOSED);
}

bool process_has_read_anything(const Process *process) {
    int unread = 0;
    return ioctl(process->unread_input, FIONREAD, &unread) != 0 || unread < process->written;
}

int process_stop(Process *process, int milliseconds) {
    int status = 0;
    if (process->id == 0) {
        return status;
    }
    close_end(&process->input);
    for (const int64_t deadline = milliseconds_now() + milliseconds;
         !has_exited(process) && milliseconds_now() < deadline;) {
        pump(process, &(Slice){0}, 1);
    }
    process->had_to_be_killed = !has_exited(process);
    kill(-process->id, SIGKILL);
    signal_forget_group(process->id);
    while (waitpid(process->id, &status, 0) < 0 && errno == EINTR) {
    }
    read_errors(process);
    close_end(&process->unread_input);
    close_end(&process->output);
    close_end(&process->errors);
    process->id = 0;
    return status;
}
