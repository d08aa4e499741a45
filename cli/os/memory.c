#include "os/memory.h"

#include "base/buffer.h"

#include <stdatomic.h>

static atomic_bool ran_out;

void memory_note_failure(void) {
    ran_out = true;
}

void buffer_on_failure(void) {
    memory_note_failure();
}

bool memory_ran_out(void) {
    return ran_out;
}
