/*
 * When memory runs out, the program says so and ends with status 1. The engine only reports such a
 * failure, so whatever it returns passes through one of these before it is used.
 */
#ifndef OS_MEMORY_H
#define OS_MEMORY_H

#include "base/buffer.h"

#include <stdlib.h>
#include <string.h>

/* It first removes a half-written file, stops outside bots and gives the terminal back. */
_Noreturn void out_of_memory(void);

static inline void must_succeed(bool succeeded) {
    if (!succeeded) {
        out_of_memory();
    }
}

static inline void *must_have(void *pointer) {
    must_succeed(pointer != NULL);
    return pointer;
}

/* The memory is cleared. */
static inline void *allocate(size_t size) {
    return must_have(calloc(1, size));
}

static inline char *copy_text(const char *text) {
    return must_have(strdup(text));
}

/* Ends the program if memory ran out while the buffer was filled, so the text is never partial. */
static inline const char *whole_text(const Buffer *buffer) {
    must_succeed(!buffer->failed);
    return buffer_text(buffer);
}

static inline Slice whole_slice(const Buffer *buffer) {
    return slice_of(whole_text(buffer));
}

#endif
