/* Signals as flags, for loops to look at. */
#ifndef SYSTEM_SIGNALS_H
#define SYSTEM_SIGNALS_H

#include <stdatomic.h>
#include <stdbool.h>

/* From now on the signal only raises its flag, and cuts short any wait. */
void signal_catch(int number);

/* The same, but a read or write that it interrupts fails. */
void signal_catch_breaking_reads(int number);

/* Has a signal that ends the program remove that file first; NULL for none. */
void signal_remove_on_death(const char *path);

atomic_bool *signal_flag(int number);

/* Whether it has come since the last time of asking. */
bool signal_take(int number);

#endif
