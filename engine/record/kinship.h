/* Whether saving one record over another would lose anything. */
#ifndef RECORD_KINSHIP_H
#define RECORD_KINSHIP_H

#include "game/record.h"

/* Whether it has all that `part` does: the rules, players, moves, notes and comments. */
bool record_includes(const Record *record, const Record *part);

#endif
