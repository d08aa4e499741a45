/*
 * A log's text as one short word: "sl1", and then in base64url the text, with common phrases as
 * single bytes, and four bytes of checksum.
 */
#ifndef BASE_CODE_H
#define BASE_CODE_H

#include "base/buffer.h"
#include "base/problem.h"

enum { MAX_CODE_LENGTH = 8000 };

#define CODE_NAME "<code>" /* in place of a file's */

void code_write(Buffer *out, Slice text);

/* The code that is all of the text, or ends a link that is; or else it is empty. It may be damaged.
 */
Slice code_in(Slice text);

/* Takes what code_in gave, and adds the log's text. False, with the reason, if the code is not
 * sound. */
bool code_read(Buffer *out, Slice code, Problem *problem);

/* Whether the text is a code that is not sound as it stands, but could be with more after it. */
bool code_may_go_on(Slice text);

#endif
