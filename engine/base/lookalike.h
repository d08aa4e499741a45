/* Finds characters that pass for ASCII letters and digits, but are not. */
#ifndef BASE_LOOKALIKE_H
#define BASE_LOOKALIKE_H

#include "base/slice.h"

typedef struct {
    const char *at;  /* the first such character; NULL if there is none */
    char remark[80]; /* "е" is U+0435, a Cyrillic letter that looks like "e" */
    char meant[24];  /* the word in ASCII, cut if it is long */
} Lookalike;

Lookalike lookalike_find(Slice word);

#endif
