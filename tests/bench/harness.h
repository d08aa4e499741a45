/* What the benchmark programs share. They end on any failure, since a figure would be wrong. */
#ifndef BENCH_HARNESS_H
#define BENCH_HARNESS_H

#include "variant/rules.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    double seconds;
    double megabytes; /* at the peak */
    double number;    /* the one after the last `label` in its output */
} Usage;

/* Ends the program unless `ok`. */
static inline void insist(bool ok, const char *what) {
    if (!ok) {
        fprintf(stderr, "failed: %s\n", what);
        exit(EXIT_FAILURE);
    }
}

double seconds_now(void);

/* A built-in variant, with settings up to a NULL. `changes` may itself be NULL. */
Rules *variant(const char *name, const char *const *changes);

/* Runs a program on the PATH, with that input. `label` may be NULL. */
Usage run_program(const char *const *arguments, const char *input, const char *label);

bool program_succeeds(const char *const *arguments);

#endif
