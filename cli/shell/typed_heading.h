/* The heading of a record that is pasted or piped into a game that has no moves yet. */
#ifndef SHELL_TYPED_HEADING_H
#define SHELL_TYPED_HEADING_H

#include "shell/shell.h"

/* Whether the line is one of those, and not a slip at the keys. */
bool typed_heading_fits(const Shell *shell, Slice line);

/* Takes its variant, players, seed and date, and keeps the rest as a note. */
bool typed_heading_take(Shell *shell, Slice line);

/* Once the record has ended. False if its heading stated another result. */
bool typed_heading_check_result(Shell *shell);

#endif
