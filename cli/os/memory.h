/* Whether an allocation has failed, so that output with a gap in it never passes for whole. */
#ifndef OS_MEMORY_H
#define OS_MEMORY_H

#include <stdbool.h>

/* Every Buffer that fails calls this by itself. */
void memory_note_failure(void);

bool memory_ran_out(void);

#endif
