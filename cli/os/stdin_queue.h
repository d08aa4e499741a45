/* Standard input, read ahead so that a paste can be told from typing. Signals cut any wait short.
 */
#ifndef OS_STDIN_QUEUE_H
#define OS_STDIN_QUEUE_H

#include "base/slice.h"

/* Whether a byte, or the end of the input, is there within that many milliseconds. */
bool stdin_queue_wait(int milliseconds);

/* The next byte, waiting for it. EOF at the end, after an error, or once a signal says to stop. */
int stdin_queue_take(void);

/* What has arrived and has not been taken. */
Slice stdin_queue_peek(void);

/* Waits that long for more to arrive behind it. Says whether any did. */
bool stdin_queue_extend(int milliseconds);

void stdin_queue_skip(int count);

/* Drops all that has arrived or is still arriving, up to any Ctrl-D. */
void stdin_queue_discard(void);

/* The errno of a failed read, or 0. */
int stdin_queue_error(void);

#endif
