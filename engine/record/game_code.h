/* A game as one short word, to send. Wherever a log is read, so is that. */
#ifndef RECORD_GAME_CODE_H
#define RECORD_GAME_CODE_H

#include "game/record.h"

/* Of the main line up to `end`, with no notes. `named` has the players' names go in. It may come
 * out longer than MAX_CODE_LENGTH. */
void game_code_write(Buffer *out, const Record *record, const RecordNode *end, bool named);

#endif
