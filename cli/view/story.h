/* A game told in lines: its moves, the notes on them, and its result. */
#ifndef VIEW_STORY_H
#define VIEW_STORY_H

#include "text/buffer.h"
#include "text/record.h"
#include "view/ink.h"

/* "3. Orange nw ne: moves to h5", for the move that has just been played. */
void write_move_line(Buffer *out, const Game *game, const Walk *walk);

/* The notes on the game's present ply, a line each. */
void print_notes(FILE *out, const Look *look, const Record *record);

/* Nothing while the game goes on. */
void print_result(FILE *out, const Look *look, const Record *record);

/* The last move, its notes and any result. */
void print_latest(FILE *out, const Look *look, Record *record);

#endif
