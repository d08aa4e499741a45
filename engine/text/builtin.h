/* The variants in rules/, which the Makefile compiles in. */
#ifndef TEXT_BUILTIN_H
#define TEXT_BUILTIN_H

typedef struct {
    const char *name;
    const char *const *lines; /* up to a NULL */
} Builtin;

/* Up to one whose name is NULL. */
extern const Builtin builtin_variants[];

#endif
