/* The time, the date, and seeds drawn from them. */
#ifndef OS_CLOCK_H
#define OS_CLOCK_H

#include <stddef.h>
#include <stdint.h>

/* Different on every call. */
uint64_t fresh_seed(void);

/* "2026-12-25" and "2026-12-25-103000", in local time. */
void write_today(char *date, size_t size);
void write_date_and_time(char *text, size_t size);

/* From a clock that never jumps. */
int64_t milliseconds_now(void);

#endif
