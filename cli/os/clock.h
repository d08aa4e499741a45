/* The time, the date, and seeds drawn from them. */
#ifndef OS_CLOCK_H
#define OS_CLOCK_H

#include <stddef.h>
#include <stdint.h>

/* Returns a different seed on every call. */
uint64_t fresh_seed(void);

/* Writes the local date, such as "2026-12-25". */
void write_today(char *date, size_t size);

/* Reads a clock that never jumps. */
int64_t milliseconds_now(void);

#endif
