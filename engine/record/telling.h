/* Tells a game in lines of text with inks, in the forms that can be read back as a log. */
#ifndef RECORD_TELLING_H
#define RECORD_TELLING_H

#include "game/cursor.h"
#include "words/names.h"

/* This stands before each line of a note, so that all of them read back as one. */
#define NOTE_LABEL "   #"

/* Writes "3. Orange nw ne", without a line end. */
void write_move_name(Buffer *out, const Rules *rules, const RecordNode *node);

/* The rest write whole lines, or nothing where there is nothing to tell. */

/* Writes the move's name, and what the move did. */
void tell_move(Buffer *out, const Rules *rules, const RecordNode *node);
/* Writes the choice of colour, if it was made just after that move. */
void tell_choice(Buffer *out, const Record *record, const RecordNode *node);
void tell_notes(Buffer *out, const RecordNode *node);
void tell_result(Buffer *out, const Game *game, const Names *names);

/* Writes for people what has just happened: the cursor's move, its notes, and any result. */
void tell_latest(Buffer *out, const Cursor *cursor, const Names *names);

#endif
