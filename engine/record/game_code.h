/* Writes a game as one short word, to send. Wherever a log is read, so is a code. */
#ifndef RECORD_GAME_CODE_H
#define RECORD_GAME_CODE_H

#include "game/record.h"

/*
 * Writes the main line up to `end`, with the players but no notes. False if the code is longer than
 * MAX_CODE_LENGTH, and so could not be read again.
 */
bool game_code_write(Buffer *out, const Record *record, const RecordNode *end);

/* Writes the code by which a puzzle is remembered. It is the same whoever played the game. */
void puzzle_code_write(Buffer *out, const Record *record);

#endif
