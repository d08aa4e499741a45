#include "os/signals.h"

#include "base/util.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

enum { STANDARD_SIGNALS = 32, MOST_GROUPS = 1024 };

static atomic_bool flags[STANDARD_SIGNALS];
static atomic_int ending;
static const char *_Atomic file_to_remove;
static _Atomic pid_t groups_to_kill[MOST_GROUPS];
static atomic_bool dying;
static atomic_bool hushed;
static atomic_int groups_being_made;
static const char *_Atomic before_suspending;
static const char *_Atomic after_suspending;

static struct termios terminal_as_found;
static bool knows_terminal;

static void raise_flag(int number) {
    flags[number] = true;
}

static void handle(int number, void (*handler)(int), int options) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = options};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

/* Reads and writes carry on, so that no output is lost; poll and select never do. */
void signal_catch(int number) {
    handle(number, raise_flag, SA_RESTART);
}

void signal_catch_breaking_reads(int number) {
    handle(number, raise_flag, 0);
}

static void remove_leftovers(void) {
    const char *path = file_to_remove;
    if (path) {
        unlink(path);
    }
    dying = true;
    while (groups_being_made > 0) {
    }
    for (int i = 0; i < MOST_GROUPS; i++) {
        const pid_t group = groups_to_kill[i];
        if (group > 0) {
            kill(-group, SIGKILL);
        }
    }
}

static void die_tidily(int number) {
    remove_leftovers();
    signal(number, SIG_DFL);
    raise(number);
}

/* A signal that is ignored, as under nohup, stays so. */
static void handle_endings(void (*handler)(int)) {
    static const int endings[] = {SIGHUP, SIGTERM, SIGQUIT};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        struct sigaction before;
        if (sigaction(endings[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN) {
            handle(endings[i], handler, 0);
        }
    }
}

void signal_remove_on_death(const char *path) {
    file_to_remove = path;
    handle(SIGINT, die_tidily, 0);
    handle_endings(die_tidily);
}

static void catch_deadly_signals(void) {
    static const int deadly[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2,
                                 SIGXCPU, SIGABRT, SIGSEGV, SIGBUS,  SIGFPE,  SIGILL};
    for (int i = 0; i < COUNT_OF(deadly); i++) {
        struct sigaction before;
        if (sigaction(deadly[i], NULL, &before) == 0 && before.sa_handler == SIG_DFL) {
            handle(deadly[i], die_tidily, 0);
        }
    }
}

static void replace_group_to_kill(pid_t old, pid_t fresh) {
    for (int i = 0; i < MOST_GROUPS; i++) {
        if (atomic_compare_exchange_strong(&groups_to_kill[i], &(pid_t){old}, fresh)) {
            return;
        }
    }
}

/* The handler waits for this on another thread, so that no group is made behind its back. */
int signal_guard_new_group(int (*make)(pid_t *group, void *context), pid_t *group, void *context) {
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    catch_deadly_signals();
    groups_being_made++;
    const int error = dying ? ECANCELED : make(group, context);
    if (error == 0) {
        replace_group_to_kill(0, *group);
    }
    groups_being_made--;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return error;
}

void signal_forget_group(pid_t group) {
    replace_group_to_kill(group, 0);
}

void signal_release(int number) {
    handle(number, number == SIGINT ? die_tidily : SIG_DFL, 0);
}

static void note_ending(int number) {
    ending = number;
    flags[SIGINT] = true;
}

void signals_catch_endings(void) {
    if (!knows_terminal) {
        knows_terminal = tcgetattr(STDIN_FILENO, &terminal_as_found) == 0;
    }
    handle_endings(note_ending);
}

void signal_forget_ending(void) {
    ending = 0;
}

int signal_ending(void) {
    return ending;
}

void signal_obey_ending(void) {
    if (ending != 0) {
        die_tidily(ending);
    }
}

static void write_whole(const char *text) {
    for (size_t left = text ? strlen(text) : 0; left > 0;) {
        const ssize_t written = write(STDOUT_FILENO, text, left);
        if (written <= 0) {
            return;
        }
        text += written;
        left -= (size_t)written;
    }
}

void signals_tidy_up(void) {
    remove_leftovers();
    write_whole(before_suspending);
    if (knows_terminal) {
        tcsetattr(STDIN_FILENO, TCSANOW, &terminal_as_found);
    }
}

void signal_hush_terminal(bool hush) {
    static struct termios usual;
    if (hush && !hushed && tcgetattr(STDIN_FILENO, &usual) == 0) {
        struct termios quiet = usual;
        quiet.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
        quiet.c_cc[VMIN] = 1;
        hushed = true;
        tcsetattr(STDIN_FILENO, TCSANOW, &quiet);
    } else if (!hush && hushed) {
        tcsetattr(STDIN_FILENO, TCSANOW, &usual);
        hushed = false;
    }
}

static bool is_in_background(void) {
    const pid_t foreground = tcgetpgrp(STDIN_FILENO);
    return foreground > 0 && foreground != getpgrp();
}

/* The terminal is someone else's now, and touching it would stop the program again. */
static void let_go_of_terminal(void) {
    const int nowhere = open("/dev/null", O_RDWR);
    for (int stream = STDIN_FILENO; nowhere >= 0 && stream <= STDERR_FILENO; stream++) {
        if (isatty(stream)) {
            dup2(nowhere, stream);
        }
    }
}

/* A game cannot go on in the background, so there it stops again, unless it is told to end. */
static void suspend(int number) {
    const int saved_errno = errno;
    const bool was_hushed = hushed;
    struct sigaction before;
    write_whole(before_suspending);
    signal_hush_terminal(false);
    sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, &before);
    raise(number);
    while (ending == 0 && is_in_background()) {
        raise(SIGSTOP);
    }
    sigaction(number, &before, NULL);
    if (is_in_background()) {
        let_go_of_terminal();
    }
    signal_hush_terminal(was_hushed);
    write_whole(after_suspending);
    flags[SIGCONT] = true;
    errno = saved_errno;
}

void signal_suspend(void) {
    suspend(SIGTSTP);
}

void signal_suspend_at_once(void) {
    handle(SIGTSTP, suspend, SA_RESTART | SA_NODEFER);
}

void signal_write_round_suspension(const char *before, const char *after) {
    before_suspending = before;
    after_suspending = after;
}

void signals_defer(bool deferring) {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(deferring ? SIG_BLOCK : SIG_UNBLOCK, &all, NULL);
}

atomic_bool *signal_flag(int number) {
    return &flags[number];
}

bool signal_take(int number) {
    return atomic_exchange(&flags[number], false);
}
