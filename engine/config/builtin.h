/* The variants and lessons in rules/, which the Makefile compiles in. */
#ifndef CONFIG_BUILTIN_H
#define CONFIG_BUILTIN_H

#include "variant/rules.h"

typedef struct {
    const char *name;
    const char *const *lines; /* ends with NULL */
} Builtin;

/* Each list ends with an entry whose name is NULL. */
extern const Builtin builtin_variants[];
extern const Builtin builtin_lessons[];

/* Newcomers are pointed to this variant. */
#define RECOMMENDED_VARIANT "chase"

void builtin_write(Buffer *out, const Builtin *builtin);

/* Finds a variant by its short name, such as "snake-walls". Returns NULL if there is none. */
const Builtin *builtin_find(Slice name);

/* Also accepts the name that the variant gives itself, such as "Snake with walls". */
const Builtin *builtin_find_titled(Slice title);

/* Whether that is the rules' name, or another name for the same built-in variant. */
bool rules_go_by(const Rules *rules, Slice name);

#endif
