/* One player against the clock. */
#ifndef ARCADE_ARCADE_H
#define ARCADE_ARCADE_H

#include "game/cursor.h"
#include "system/say.h"
#include "system/terminal.h"

/* `cursor` is a game at its start, of one player and one step. `speed` is in steps a second. */
Status arcade_run(Cursor *cursor, const TerminalStyle *style, int speed);

#endif
