/* Reading from a person, through GNU Readline. */
#ifndef SHELL_PROMPT_H
#define SHELL_PROMPT_H

#include "shell/shell.h"

/* Readline has one state for the process, so there is one prompt. */
void prompt_open(const Shell *shell);
void prompt_close(void);

/* What was typed or pasted, to free; NULL after Ctrl-D. */
char *prompt_read(const Shell *shell);

void prompt_remember(Slice line);

/* Anything but a clear yes is no. */
PRINTF_LIKE(1) bool prompt_confirm(const char *format, ...);

#endif
