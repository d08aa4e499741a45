#include "base/encoding.h"

#include <errno.h>
#include <iconv.h>

int encoding_convert(Buffer *out, Slice bytes, Encoding from) {
    static const char *const names[] = {
        [ENCODING_UTF8] = "UTF-8",
        [ENCODING_UTF16_LITTLE] = "UTF-16LE",
        [ENCODING_UTF16_BIG] = "UTF-16BE",
        [ENCODING_1252] = "WINDOWS-1252",
    };
    iconv_t converter = iconv_open("UTF-8", names[from]);
    if ((intptr_t)converter == -1) {
        if (out) {
            out->failed = true;
        }
        return 0;
    }
    char *next = (char *)bytes.at; /* iconv does not write through this pointer. */
    size_t left = (size_t)bytes.length;
    for (bool block_filled = true; block_filled;) {
        char block[1 << 12];
        char *end = block;
        size_t room = sizeof block;
        block_filled = iconv(converter, &next, &left, &end, &room) == (size_t)-1 && errno == E2BIG;
        if (out) {
            buffer_add_bytes(out, block, (int)(end - block));
        }
    }
    iconv_close(converter);
    return bytes.length - (int)left;
}
