/* Counts different games by their hashes. */
#ifndef LAB_DISTINCT_H
#define LAB_DISTINCT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Starts as {0}. */
typedef struct {
    uint64_t *slots;
    size_t capacity;
    int64_t count;
} Distinct;

/* False if memory ran out. */
bool distinct_add(Distinct *distinct, uint64_t hash);
void distinct_destroy(Distinct *distinct);

#endif
