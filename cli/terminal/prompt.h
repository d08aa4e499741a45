/* Reads from a person, through GNU Readline. */
#ifndef TERMINAL_PROMPT_H
#define TERMINAL_PROMPT_H

#include "terminal/shell.h"

typedef enum {
    TYPED_NOTHING,   /* The line is still being read. */
    TYPED_LINE,      /* It may be several pasted lines, or a button's. */
    TYPED_GESTURE,   /* A click or a key has gone to the controller, and there is no line. */
    TYPED_CANCELLED, /* Ctrl-C was pressed, or Esc on an empty line. */
    TYPED_END,       /* Ctrl-D was pressed, a signal said to end, or the terminal is gone. */
} TypedKind;

typedef struct {
    TypedKind kind;
    char *text; /* The caller frees it. */
} Typed;

/* Readline has one state for the process, so there is one prompt. */
void prompt_open(Shell *shell);
void prompt_close(void);

Typed prompt_read(void);

#endif
