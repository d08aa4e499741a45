/* One player against the clock. */
#ifndef ARCADE_ARCADE_H
#define ARCADE_ARCADE_H

#include "system/say.h"
#include "system/terminal.h"
#include "text/record.h"

/* `record` is a game at its start, of one player and one step. `speed` is in steps a second. */
Status arcade_run(Record *record, const Look *look, int speed);

#endif
