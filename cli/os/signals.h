/* Turns signals into flags for loops to look at, and tidies up before a deadly one. */
#ifndef OS_SIGNALS_H
#define OS_SIGNALS_H

#include <stdatomic.h>
#include <stdbool.h>
#include <sys/types.h>

/* From now on the signal only raises its flag, and cuts short any wait. */
void signal_catch(int number);

/* Does the same, but a read or write that the signal interrupts fails. */
void signal_catch_breaking_reads(int number);

/* From now on it does what it would have done had it never been caught. */
void signal_release(int number);

atomic_bool *signal_flag(int number);

/* Says whether the signal has come since the last call, and lowers its flag. */
bool signal_take(int number);

/* Makes the endings (SIGHUP, SIGTERM and SIGQUIT) wait for a save. Each raises SIGINT's flag. */
void signals_catch_endings(void);

/* Treats an ending that has come as no more than Ctrl-C. */
void signal_forget_ending(void);

/* Returns the ending that has come, or 0. */
int signal_ending(void);

/* Ends the program by that signal, if one has come. */
void signal_obey_ending(void);

/* Stops the process, as Ctrl-Z asks. SIGCONT's flag is up when it goes on. */
void signal_suspend(void);

/* Makes Ctrl-Z suspend without waiting for a loop to see its flag. */
void signal_suspend_at_once(void);

/* Sets what is written to standard output before and after a suspension. Either may be NULL. */
void signal_write_round_suspension(const char *before, const char *after);

/* Turns off echo and line buffering while the program is busy, except during a suspension. */
void signal_hush_terminal(bool hush);

/* Does what a deadly signal would do first, and puts the terminal back as it was found. */
void signals_tidy_up(void);

/* Holds back all signals from this thread, or lets them through again. */
void signals_defer(bool deferring);

/* Names a file to remove if a signal ends the program, or none if `path` is NULL. */
void signal_remove_on_death(const char *path);

/* Calls `make`, and returns its 0 or errno. A deadly signal will kill the new group first. */
int signal_guard_new_group(int (*make)(pid_t *group, void *context), pid_t *group, void *context);
void signal_forget_group(pid_t group);

#endif
