/* Turns a file's bytes into UTF-8. */
#ifndef BASE_ENCODING_H
#define BASE_ENCODING_H

#include "base/buffer.h"

typedef enum { ENCODING_UTF8, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG, ENCODING_1252 } Encoding;

/*
 * Adds the bytes to `out`, if it is given, as UTF-8. Returns how many come before any invalid one.
 * If the system cannot convert at all, it returns 0 and marks `out` as failed.
 */
int encoding_convert(Buffer *out, Slice bytes, Encoding from);

#endif
