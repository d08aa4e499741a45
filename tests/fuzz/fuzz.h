/* What libFuzzer calls. Each file here is one target. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include "base/source.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void must(bool holds) {
    if (!holds) {
        abort();
    }
}

static inline void must_be_printable(const Buffer *text) {
    for (const char *at = buffer_text(text); *at; at++) {
        must(*at == '\n' || ((unsigned char)*at >= ' ' && *at != 0x7F));
    }
}

/* False for input that is no text, or whose `extends` might name a file outside this folder. */
static inline bool open_input(Source *source, const uint8_t *data, size_t size,
                              Diagnostics *diagnostics) {
    return source_from_bytes(source, "input", (Slice){(const char *)data, (int)size},
                             diagnostics) &&
           !memchr(buffer_text(&source->lines), '/', (size_t)source->lines.length);
}

#endif
