/* Inks on a terminal, chosen to read on light and dark backgrounds alike. */
#ifndef DRAW_INK_H
#define DRAW_INK_H

#include "os/terminal.h"
#include "words/ink.h"

/* The escape that switches to it; empty without colour. INK_PLAIN switches back. */
const char *ink_code(const TerminalStyle *style, Ink ink);

/* The three arguments of a "%s%s%s". */
#define INKED(style, ink, text) ink_code(style, ink), text, ink_code(style, INK_PLAIN)

#endif
