/* What Tab offers. */
#ifndef SHELL_COMPLETE_H
#define SHELL_COMPLETE_H

#include "shell/shell.h"

/* Adds a line for each way in which `line` could go on, from its last `word_length` bytes. */
void complete_line(Buffer *candidates, const Shell *shell, Slice line, int word_length);

/* As much of a file's name as the line has. Its `at` is NULL unless the command takes one. */
Slice file_name_typed(Slice line);

#endif
