/* The variants and lessons in rules/, which the Makefile compiles in. */
#ifndef CONFIG_BUILTIN_H
#define CONFIG_BUILTIN_H

#include "variant/rules.h"

typedef struct {
    const char *name;
    const char *const *lines; /* up to a NULL */
} Builtin;

/* Up to one whose name is NULL. */
extern const Builtin builtin_variants[];
extern const Builtin builtin_lessons[];

/* The one that newcomers are pointed to. */
#define RECOMMENDED_VARIANT "chase"

void builtin_write(Buffer *out, const Builtin *builtin);

/* By its short name, such as "snake-walls". NULL if there is none. */
const Builtin *builtin_find(Slice name);

/* By that, or by what it calls itself: "Snake with walls". */
const Builtin *builtin_find_titled(Slice title);

/* Whether that is their name, or another for the same built-in variant. */
bool rules_go_by(const Rules *rules, Slice name);

#endif
