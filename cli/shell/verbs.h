/* The commands at the prompt: one table for running them, for `help` and for Tab. */
#ifndef SHELL_VERBS_H
#define SHELL_VERBS_H

#include "shell/shell.h"

typedef enum { OUTPUT_LINES, OUTPUT_PAGE, OUTPUT_PAGE_AT_END } VerbOutput;

typedef struct {
    const char *name;
    const char *arguments;
    Mode modes;
    Action *run; /* NULL for a move */
    const char *summary;
    const char *details;
    const char *aliases[3];
    VerbOutput output;  /* where the board is in place */
    bool begins_titles; /* pasted with a capital, what follows it is no argument */
} Verb;

/* Up to one whose name is NULL. */
extern const Verb verbs[];

const Verb *verb_named(Slice name);

/* The command of this mode that a typo most likely meant, or NULL. */
const char *verb_nearest(const Shell *shell, Slice typed);

/* Says that there is no such command. Always false. */
bool verb_refuse(const Shell *shell, Slice typed);

#endif
