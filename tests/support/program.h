/* Runs the real program, through the shell, in the test's own folder. */
#ifndef SUPPORT_PROGRAM_H
#define SUPPORT_PROGRAM_H

#include "base/util.h"

#include <jansson.h>

typedef struct {
    int status;
    const char *out;
    const char *err;
} Ran;

PRINTF_LIKE(1) Ran run(const char *format, ...);

/* What a command that must succeed printed. */
const char *output_of(const char *command);
json_t *json_from(const char *command);

/* Checks the status, and that standard error has the message. */
void assert_fails(const char *command, int status, const char *message);

/* By a path such as "variants.0.wins.orange". */
json_t *member(json_t *json, const char *path);
long long integer_at(json_t *json, const char *path);
const char *string_at(json_t *json, const char *path);

/* The moves that a sound log holds. */
int plies_in(const char *path);

/* Classic, up to the first move. */
#define OPENING_MOVES "place h3 g2 f1\nplace d9 e10 f11\n"

#endif
