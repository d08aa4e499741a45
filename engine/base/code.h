/*
 * A code is a log's text as one short word, to send: "sl1", and then in base64url the text, with
 * common phrases as single bytes, and four bytes of checksum.
 */
#ifndef BASE_CODE_H
#define BASE_CODE_H

#include "base/buffer.h"
#include "base/problem.h"

enum { MAX_CODE_LENGTH = 8000 };

/* Messages about a code give this in place of a file's name. */
#define CODE_NAME "<code>"

void code_write(Buffer *out, Slice text);

typedef enum {
    CODE_ABSENT,
    CODE_FOUND,
    CODE_DAMAGED, /* It may only be cut short, so more text could mend it. */
    CODE_REFUSED,
} CodeSearch;

/*
 * Finds the code anywhere in a text, and adds the log that it holds to `log`. It passes over what
 * mail and chat put into a code, and the checksum says where the code ends. A code in a log's note
 * or a rules file's comment is only a remark, and is not found.
 */
CodeSearch code_find(Buffer *log, Slice text, Problem *problem);

/* Says whether the text has a code, sound or not. */
bool has_code(Slice text);

#endif
