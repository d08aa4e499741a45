/* Text that grows. A failed allocation sticks, so callers check once, at the end. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include "base/slice.h"
#include "base/util.h"

#include <stdarg.h>
#include <stddef.h>

/* A buffer starts as {0}. */
typedef struct {
    char *data;
    int length;
    int capacity;
    bool failed;
    bool is_fixed;
} Buffer;

/*
 * Returns a buffer that writes a short text into the caller's array. It cannot fail and needs no
 * destroying. The first addition that does not fit ends the text.
 */
Buffer buffer_in(char *array, size_t size);

/* Whether such a buffer has run out of room. */
static inline bool buffer_is_cut(const Buffer *buffer) {
    return buffer->is_fixed && buffer->capacity == 0;
}

void buffer_add(Buffer *buffer, const char *text);
void buffer_add_bytes(Buffer *buffer, const char *bytes, int count);
PRINTF_LIKE(2) void buffer_printf(Buffer *buffer, const char *format, ...);
__attribute__((format(printf, 2, 0))) void buffer_vprintf(Buffer *buffer, const char *format,
                                                          va_list arguments);

/* Adds what goes before item `index` of `count` in "a, b and c". `last` is "and" or "or". */
void buffer_add_separator(Buffer *buffer, int index, int count, const char *last);

/* Adds "a, b or c", from a list that ends with NULL. */
void buffer_add_choices(Buffer *buffer, const char *const *choices);

/* Never returns NULL. After a failure, the text is "(out of memory)". */
const char *buffer_text(const Buffer *buffer);

static inline Slice buffer_slice(const Buffer *buffer) {
    return slice_of(buffer_text(buffer));
}

/* Hands the text to the caller, who frees it. Returns NULL if an allocation failed. */
char *buffer_release(Buffer *buffer);

void buffer_clear(Buffer *buffer);
void buffer_destroy(Buffer *buffer);

/* Destroys a buffer whose text went into `whole`, which then fails if this one has. */
void buffer_destroy_into(Buffer *part, Buffer *whole);

#endif
