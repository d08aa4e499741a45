/* Writes a game as one short word, to send. Wherever a log is read, so is a code. */
#ifndef RECORD_GAME_CODE_H
#define RECORD_GAME_CODE_H

#include "game/record.h"

/* Writes the players and the main line up to `end`. Returns false past MAX_CODE_LENGTH. */
bool game_code_write(Buffer *out, const Record *record, const RecordNode *end);

/* Writes the code by which a puzzle is remembered. It is the same whoever played the game. */
void puzzle_code_write(Buffer *out, const Record *record);

#endif
