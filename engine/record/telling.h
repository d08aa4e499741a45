/* A game told in lines, with inks: its moves, the notes on them, and its result. */
#ifndef RECORD_TELLING_H
#define RECORD_TELLING_H

#include "game/cursor.h"

/* People count turns. What may be read back as a log keeps the log's numbers. */
typedef enum { BY_TURNS, AS_LOGGED } Counting;

/* It stands before each line of a note, so that all of them read back as one. */
#define NOTE_LABEL "   #"

/* "Turn 1, Orange nw ne" or "3. Orange nw ne", without a line end. */
void write_move_name(Buffer *out, const Rules *rules, const RecordNode *node, Counting counting);

/* The rest write whole lines, or nothing where there is nothing to tell. */

/* That name, and what the move did. */
void tell_move(Buffer *out, const Rules *rules, const RecordNode *node, Counting counting);

/* The choice of colour, if it was made just after that move. */
void tell_choice(Buffer *out, const Record *record, const RecordNode *node);

void tell_notes(Buffer *out, const RecordNode *node);
void tell_result(Buffer *out, const Cursor *cursor);

/* All of those, for the cursor's move. */
void tell_latest(Buffer *out, const Cursor *cursor, Counting counting);

#endif
