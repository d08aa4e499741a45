/* Reads from a person, through GNU Readline. */
#ifndef TERMINAL_PROMPT_H
#define TERMINAL_PROMPT_H

#include "terminal/shell.h"

typedef enum {
    TYPED_NOTHING,   /* The line is still being read. */
    TYPED_LINE,      /* It may be several lines, if they were pasted. */
    TYPED_BUTTON,    /* A click or a key stood for the line. */
    TYPED_GESTURE,   /* A click or a key has gone to the controller, and there is no line. */
    TYPED_CANCELLED, /* This is Ctrl-C, or Esc at a question. */
    TYPED_END,       /* This is Ctrl-D, a signal to end, or the loss of the terminal. */
} TypedKind;

typedef struct {
    TypedKind kind;
    char *text; /* The caller frees it. */
} Typed;

/* Readline has one state for the process, so there is one prompt. */
void prompt_open(Shell *shell);
void prompt_close(void);

/* Returns the shell, for Readline's callbacks. */
const Shell *prompt_shell(void);

Typed prompt_read(void);

#endif
