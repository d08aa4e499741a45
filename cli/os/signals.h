/* Signals as flags, for loops to look at. */
#ifndef OS_SIGNALS_H
#define OS_SIGNALS_H

#include <stdatomic.h>
#include <stdbool.h>
#include <sys/types.h>

/* From now on the signal only raises its flag, and cuts short any wait. */
void signal_catch(int number);

/* The same, but a read or write that it interrupts fails. */
void signal_catch_breaking_reads(int number);

/* From now on it does what it would have done had it never been caught. */
void signal_release(int number);

atomic_bool *signal_flag(int number);

/* Whether it has come since the last time of asking. */
bool signal_take(int number);

/* Has a hang-up, SIGTERM and Ctrl-\ wait for the program to save. Each raises Ctrl-C's flag too. */
void signals_catch_endings(void);

/* Has one of those that has come count only as Ctrl-C. */
void signal_forget_ending(void);

/* The one of those that has come, or 0. */
int signal_ending(void);

/* Ends the program by that signal, if one has come. */
void signal_obey_ending(void);

/* Stops the process, as Ctrl-Z asks. SIGCONT's flag is up when it goes on. */
void signal_suspend(void);

/* Has Ctrl-Z do that without waiting for a loop to see its flag. */
void signal_suspend_at_once(void);

/* What standard output gets on either side of a suspension; NULL for nothing. */
void signal_write_round_suspension(const char *before, const char *after);

/* Has keys wait unseen, and not as a line, while the program is busy; a suspension undoes that. */
void signal_hush_terminal(bool hush);

/* Does what a deadly signal would do first, and puts the terminal back as it was found. */
void signals_tidy_up(void);

/* Holds back all signals from this thread, or lets them through again. */
void signals_defer(bool deferring);

/* Has a signal that ends the program remove that file first; NULL for none. */
void signal_remove_on_death(const char *path);

/* Calls `make`, and has a signal that ends the program kill that process group first. Returns 0 or
 * an errno, as `make` does. */
int signal_guard_new_group(int (*make)(pid_t *group, void *context), pid_t *group, void *context);
void signal_forget_group(pid_t group);

#endif
