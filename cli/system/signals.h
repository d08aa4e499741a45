/* Signals as flags, for loops to look at. */
#ifndef SYSTEM_SIGNALS_H
#define SYSTEM_SIGNALS_H

#include <stdatomic.h>
#include <stdbool.h>

/* From now on the signal only raises its flag, and cuts short any wait. */
void signal_catch(int number);

atomic_bool *signal_flag(int number);

/* Whether it has come since the last time of asking. */
bool signal_take(int number);

#endif
