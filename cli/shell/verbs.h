/* The commands at the prompt: one table for running them, for `help` and for Tab. */
#ifndef SHELL_VERBS_H
#define SHELL_VERBS_H

#include "shell/shell.h"

/* False if it failed or was called off, having said so. */
typedef bool Action(Shell *shell, Slice argument);

typedef struct {
    const char *name;
    const char *arguments;
    Mode modes;
    Action *run; /* NULL for a move */
    const char *summary;
    const char *details;
    const char *aliases[3];
} Verb;

/* Up to one whose name is NULL. */
extern const Verb verbs[];

const Verb *verb_named(Slice name);

/* Runs a command, or plays moves. The line is clean, but may have tabs. */
bool verbs_run(Shell *shell, Slice line);

#endif
