#include "base/buffer.h"

#include "base/array.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Buffer buffer_in(char *array, size_t size) {
    array[0] = '\0';
    return (Buffer){array, .capacity = (int)size, .is_fixed = true};
}

static bool make_room(Buffer *buffer, int extra) {
    if (buffer->is_fixed) {
        if (buffer->length + extra >= buffer->capacity) {
            buffer->capacity = 0;
        }
        return buffer->capacity > 0;
    }
    char *data = NULL;
    if (!buffer->failed && extra >= 0) {
        data = array_reserve(buffer->data, &buffer->capacity, buffer->length + extra + 1, 1);
    }
    if (!data) {
        buffer->failed = true;
        return false;
    }
    buffer->data = data;
    return true;
}

void buffer_add_bytes(Buffer *buffer, const char *bytes, int count) {
    if (make_room(buffer, count)) {
        /* An empty slice may point to NULL, which memcpy must not be given. */
        memcpy(buffer->data + buffer->length, count > 0 ? bytes : "", (size_t)count);
        buffer->length += count;
        buffer->data[buffer->length] = '\0';
    }
}

void buffer_add(Buffer *buffer, const char *text) {
    buffer_add_bytes(buffer, text, (int)strlen(text));
}

void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    const int needed = vsnprintf(NULL, 0, format, arguments);
    if (make_room(buffer, needed)) {
        buffer->length +=
            vsnprintf(buffer->data + buffer->length, (size_t)needed + 1, format, again);
    }
    va_end(again);
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

void buffer_add_separator(Buffer *buffer, int index, int count, const char *last) {
    if (index > 0 && index == count - 1) {
        buffer_printf(buffer, " %s ", last);
    } else if (index > 0) {
        buffer_add(buffer, ", ");
    }
}

void buffer_add_choices(Buffer *buffer, const char *const *choices) {
    int count = 0;
    while (choices[count]) {
        count++;
    }
    for (int i = 0; i < count; i++) {
        buffer_add_separator(buffer, i, count, "or");
        buffer_add(buffer, choices[i]);
    }
}

const char *buffer_text(const Buffer *buffer) {
    if (buffer->failed) {
        return "(out of memory)";
    }
    return buffer->length > 0 ? buffer->data : "";
}

char *buffer_release(Buffer *buffer) {
    buffer_add(buffer, "");
    if (buffer->failed) {
        buffer_destroy(buffer);
    }
    char *text = buffer->data;
    *buffer = (Buffer){0};
    return text;
}

void buffer_clear(Buffer *buffer) {
    buffer->length = 0;
}

void buffer_destroy(Buffer *buffer) {
    free(buffer->data);
    *buffer = (Buffer){0};
}

void buffer_destroy_into(Buffer *part, Buffer *whole) {
    whole->failed |= part->failed;
    buffer_destroy(part);
}
