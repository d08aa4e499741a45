/* Arrays that grow on the heap. */
#ifndef BASE_ARRAY_H
#define BASE_ARRAY_H

#include <stddef.h>

/* Returns `items`, moved if need be, with room for `needed`; or NULL, leaving `items` as it was. */
void *array_reserve(void *items, int *capacity, int needed, size_t item_size);

#endif
