/* Commands that help a player to choose, or to learn from a game. */
#ifndef SHELL_ADVICE_H
#define SHELL_ADVICE_H

#include "shell/shell.h"

Action do_moves, do_hint, do_analyze, do_threats, do_tutor;

#endif
