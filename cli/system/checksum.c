#include "system/checksum.h"

#include "system/files.h"

#include <stdio.h>

/* FNV-1a. */
#define EMPTY_SUM UINT64_C(0xCBF29CE484222325)

static uint64_t add_to_sum(uint64_t sum, Slice bytes) {
    for (int i = 0; i < bytes.length; i++) {
        sum = (sum ^ (unsigned char)bytes.at[i]) * UINT64_C(0x100000001B3);
    }
    return sum;
}

uint64_t checksum(Slice bytes) {
    return add_to_sum(EMPTY_SUM, bytes);
}

uint64_t file_checksum(const char *path) {
    FILE *file = file_has_content(path) ? fopen(path, "rb") : NULL;
    if (!file) {
        return 0;
    }
    uint64_t sum = EMPTY_SUM;
    char block[1 << 14];
    for (size_t count; (count = fread(block, 1, sizeof block, file)) > 0;) {
        sum = add_to_sum(sum, (Slice){block, (int)count});
    }
    fclose(file);
    return sum;
}
