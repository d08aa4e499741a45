#include "base/base64.h"

#include <limits.h>
#include <string.h>

enum { DIGIT_BITS = 6 };

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

bool base64_is_digit(char character) {
    return memchr(digits, character, sizeof digits - 1) != NULL;
}

int base64_length(int bytes) {
    return (bytes * CHAR_BIT + DIGIT_BITS - 1) / DIGIT_BITS;
}

void base64_write(Buffer *out, Slice bytes) {
    for (int bit = 0; bit < bytes.length * CHAR_BIT; bit += DIGIT_BITS) {
        const int at = bit / CHAR_BIT;
        const int pair = (uint8_t)bytes.at[at] << CHAR_BIT |
                         (at + 1 < bytes.length ? (uint8_t)bytes.at[at + 1] : 0);
        const int shift = 2 * CHAR_BIT - DIGIT_BITS - bit % CHAR_BIT;
        buffer_add_bytes(out, &digits[pair >> shift & 63], 1);
    }
}

void base64_read(Buffer *out, Slice text) {
    unsigned bits = 0;
    for (int i = 0, count = 0; i < text.length; i++) {
        const char *digit = memchr(digits, text.at[i], sizeof digits - 1);
        if (digit) {
            bits = bits << DIGIT_BITS | (unsigned)(digit - digits);
            count += DIGIT_BITS;
        }
        if (count >= CHAR_BIT) {
            count -= CHAR_BIT;
            buffer_add_bytes(out, &(char){(char)(bits >> count)}, 1);
        }
    }
}
