/* Commands that help a player to choose. */
#ifndef SHELL_ADVICE_H
#define SHELL_ADVICE_H

#include "shell/shell.h"

Action do_moves, do_hint, do_threats, do_tutor;

#endif
