/* In a browser all text is UTF-8, and iconv's tables would be a fifth of the page. */
#include "base/encoding.h"

#include <locale.h>
#include <wchar.h>

int encoding_convert(Buffer *out, Slice bytes, Encoding from) {
    mbstate_t state = {0};
    int valid = 0;
    setlocale(LC_CTYPE, "C.UTF-8");
    while (from == ENCODING_UTF8 && valid < bytes.length) {
        const int length = (int)mbrlen(bytes.at + valid, (size_t)(bytes.length - valid), &state);
        if (length < 0) {
            break;
        }
        valid += max_int(length, 1);
    }
    if (out) {
        buffer_add_bytes(out, bytes.at, valid);
    }
    return valid;
}
