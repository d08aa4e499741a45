/* Reads standard input ahead, to tell a paste from typing. Signals cut any wait short. */
#ifndef OS_STDIN_QUEUE_H
#define OS_STDIN_QUEUE_H

#include "base/slice.h"

/* Says whether a byte, or the end of the input, is there within that many milliseconds. */
bool stdin_queue_wait(int milliseconds);

/* Waits for the next byte. Returns EOF at the end, after an error, or on Ctrl-C. */
int stdin_queue_take(void);

/* Returns what has arrived and has not been taken. */
Slice stdin_queue_peek(void);

/* Waits that long for more to arrive behind it. Says whether any did. */
bool stdin_queue_extend(int milliseconds);

void stdin_queue_skip(int count);

/* Drops all that has arrived or is still arriving, up to any Ctrl-D. */
void stdin_queue_discard(void);

/* Returns the errno of a failed read, or 0. */
int stdin_queue_error(void);

#endif
