/* Bytes as letters, digits, - and _: the base64url of RFC 4648, with no padding. */
#ifndef BASE_BASE64_H
#define BASE_BASE64_H

#include "base/buffer.h"

bool base64_is_digit(char character);
/* Returns how many digits that many bytes take. */
int base64_length(int bytes);

void base64_write(Buffer *out, Slice bytes);
/* Skips any character that is not a digit of base64url. */
void base64_read(Buffer *out, Slice text);

#endif
