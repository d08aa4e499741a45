#include "lab/distinct.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 1024 };

static void insert(Distinct *distinct, uint64_t hash) {
    size_t at = hash & (distinct->capacity - 1);
    while (distinct->slots[at] != 0 && distinct->slots[at] != hash) {
        at = (at + 1) & (distinct->capacity - 1);
    }
    if (distinct->slots[at] == 0) {
        distinct->slots[at] = hash;
        distinct->count++;
    }
}

static bool grow(Distinct *distinct) {
    const size_t capacity = distinct->capacity > 0 ? 2 * distinct->capacity : FIRST_CAPACITY;
    Distinct larger = {calloc(capacity, sizeof(uint64_t)), capacity, 0};
    if (!larger.slots) {
        return false;
    }
    for (size_t i = 0; i < distinct->capacity; i++) {
        if (distinct->slots[i] != 0) {
            insert(&larger, distinct->slots[i]);
        }
    }
    free(distinct->slots);
    *distinct = larger;
    return true;
}

bool distinct_add(Distinct *distinct, uint64_t hash) {
    if ((size_t)distinct->count >= distinct->capacity / 4 * 3 && !grow(distinct)) {
        return false;
    }
    insert(distinct, hash != 0 ? hash : 1); /* Zero marks an empty slot. */
    return true;
}

void distinct_destroy(Distinct *distinct) {
    free(distinct->slots);
    *distinct = (Distinct){0};
}
