/* What is asked before a person's move is played. */
#ifndef SHELL_QUESTIONS_H
#define SHELL_QUESTIONS_H

#include "shell/shell.h"

/* Plays a legal move, unless it is a draw that is declined or a losing move that was not meant. */
bool play_if_agreed(Shell *shell, const MoveEffect *effect);

#endif
