/* How many threads are worth starting. */
#ifndef SYSTEM_CORES_H
#define SYSTEM_CORES_H

/* The processors that this process may use, which taskset or a scheduler may have narrowed. */
int usable_cores(void);

#endif
