#include "base/array.h"

#include <limits.h>
#include <stdint.h>
#include <stdlib.h>

enum { FIRST_CAPACITY = 16 };

void *array_reserve(void *items, int *capacity, int needed, size_t item_size) {
    if (items && needed <= *capacity) {
        return items;
    }
    if (needed > INT_MAX / 2 || (size_t)needed > SIZE_MAX / 2 / item_size) {
        return NULL;
    }
    int larger = FIRST_CAPACITY;
    while (larger < needed) {
        larger *= 2;
    }
    void *moved = realloc(items, (size_t)larger * item_size);
    if (moved) {
        *capacity = larger;
    }
    return moved;
}
