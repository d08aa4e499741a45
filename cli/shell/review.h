/* Learning from a game: its analysis, and its mistakes one by one. */
#ifndef SHELL_REVIEW_H
#define SHELL_REVIEW_H

#include "shell/shell.h"

Action do_analyze, do_mistake;

#endif
