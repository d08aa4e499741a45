/* Tells a person at the terminal which keys and commands do what the view asks for. */
#ifndef TERMINAL_GUIDE_H
#define TERMINAL_GUIDE_H

#include "terminal/shell.h"

/* Finds out what to suggest, from the saved games. A newcomer also gets the key to the board. */
void guide_prepare(Shell *shell);

/* Writes the aim of the game and what to try first, if this is the first screen. */
void guide_write_welcome(Buffer *out, const Shell *shell, const View *view);

/* Writes how to do what is wanted, where that is more than the brief says. */
void guide_write_how(Buffer *out, const Shell *shell, const View *view);

/* Returns a few words to stand before the buttons, under a board that is in place. */
const char *guide_brief(const Shell *shell, const View *view);

#endif
