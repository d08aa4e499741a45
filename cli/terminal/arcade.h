/* Runs the arcade, in which one player steers a snake against the clock. */
#ifndef TERMINAL_ARCADE_H
#define TERMINAL_ARCADE_H

#include "game/cursor.h"
#include "os/say.h"
#include "os/terminal.h"

/* `cursor` is a game at its start, of one player and one step. `speed` is in steps a second. */
Status arcade_run(Cursor *cursor, const TerminalStyle *style, int speed);

#endif
