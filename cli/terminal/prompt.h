/* Reading from a person, through GNU Readline. */
#ifndef TERMINAL_PROMPT_H
#define TERMINAL_PROMPT_H

#include "terminal/shell.h"

typedef struct {
    char *text;        /* to free; NULL after Ctrl-D, a signal to end, or a click that acted */
    bool by_gesture;   /* a click or an arrow key stood for it */
    bool pasted;       /* it came in one burst with other lines */
    bool more_follows; /* and is not the last of them */
} Typed;

/* Readline has one state for the process, so there is one prompt. */
void prompt_open(Shell *shell);
void prompt_close(void);

/* For Readline's callbacks. NULL unless the prompt is open. */
const Shell *prompt_shell(void);
bool prompt_is_asking(void);

Typed prompt_read(Shell *shell);

/* Drops the lines that came in one burst with the last. Says whether there were any. */
bool prompt_drop_paste(void);

/* Whether even a question got Ctrl-D for an answer, or the terminal is gone. */
bool prompt_has_ended(void);

void prompt_remember(Slice line);

/* Enter gives `usual`. Ctrl-C, Ctrl-D and anything unclear cancel. */
PRINTF_LIKE(2) Answer prompt_ask(Answer usual, const char *format, ...);

/* Anything but a clear yes is no. */
#define prompt_confirm(...) (prompt_ask(ANSWER_NO, __VA_ARGS__) == ANSWER_YES)

#endif
