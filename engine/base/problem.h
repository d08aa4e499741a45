/* What a parser found wrong with a piece of text. The caller knows the file and the line. */
#ifndef BASE_PROBLEM_H
#define BASE_PROBLEM_H

#include "base/util.h"

#include <stdbool.h>

typedef struct {
    const char *at;
    char message[400];
} Problem;

/* Always returns false, so that a parser can return its result. */
PRINTF_LIKE(3) bool problem_at(Problem *problem, const char *at, const char *format, ...);

#endif
