/* A game told in lines: its moves, the notes on them, and its result. */
#ifndef VIEW_MOVE_LINES_H
#define VIEW_MOVE_LINES_H

#include "base/buffer.h"
#include "game/cursor.h"
#include "system/terminal.h"

/* "3. Orange nw ne: moves to h5", or nothing for the start. */
void write_move_line(Buffer *out, const Rules *rules, const RecordNode *node);

/* The notes on the game's present ply, a line each. */
void print_notes(FILE *out, const TerminalStyle *style, const Cursor *cursor);

/* Nothing while the game goes on. */
void write_result(Buffer *out, const TerminalStyle *style, const Cursor *cursor);
void print_result(FILE *out, const TerminalStyle *style, const Cursor *cursor);

/* The last move, its notes and any result. */
void print_latest(FILE *out, const TerminalStyle *style, const Cursor *cursor);

#endif
