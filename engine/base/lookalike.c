#include "base/lookalike.h"

#include "base/utf8.h"

#include <stdio.h>

enum { FIRST_FULL_WIDTH = 0xFF01, LAST_FULL_WIDTH = 0xFF5E };

/* Returns the ASCII character that `code` resembles, or 0. */
static char resembled(int code, const char **kind) {
    static const struct {
        const char *kind;
        const char *foreign;
        const char *ascii;
    } scripts[] = {
        {"a Cyrillic letter", "асԁеһіјкопрѕԝхуАВСЕНІЈКМОРЅТԜХ", "acdehijkonpswxyABCEHIJKMOPSTWX"},
        {"a Greek letter", "αεηικορνωΑΒΕΗΙΚΜΝΟΡΤΧΖ", "aenikopvwABEHIKMNOPTXZ"},
    };
    for (int i = 0; i < COUNT_OF(scripts); i++) {
        Slice foreign = slice_of(scripts[i].foreign);
        for (const char *ascii = scripts[i].ascii; foreign.length > 0; ascii++) {
            if (utf8_take(&foreign) == code) {
                *kind = scripts[i].kind;
                return *ascii;
            }
        }
    }
    *kind = "a full-width character";
    const bool is_full_width = code >= FIRST_FULL_WIDTH && code <= LAST_FULL_WIDTH;
    return (char)(is_full_width ? code - FIRST_FULL_WIDTH + '!' : 0);
}

Lookalike lookalike_find(Slice word) {
    Lookalike found = {0};
    for (size_t length = 0; word.length > 0 && length + 1 < sizeof found.meant; length++) {
        const char *at = word.at;
        const int code = utf8_take(&word);
        const char *kind = NULL;
        const char ascii = resembled(code, &kind);
        if (!ascii && code > 0x7F) {
            return (Lookalike){0}; /* The word is in another script, so it is no slip. */
        }
        found.meant[length] = (char)(ascii ? ascii : code);
        if (ascii && !found.at) {
            found.at = at;
            snprintf(found.remark, sizeof found.remark,
                     "\"%.*s\" is U+%04X, %s that looks like \"%c\"", (int)(word.at - at), at,
                     (unsigned)code, kind, ascii);
        }
    }
    return found;
}
