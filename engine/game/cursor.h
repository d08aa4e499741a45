/*
 * Keeps a place in a record, with the game as it stands there. Moving it leaves the record alone.
 */
#ifndef GAME_CURSOR_H
#define GAME_CURSOR_H

#include "game/record.h"

typedef struct {
    Record *record;
    RecordNode *node;
    Game game;
} Cursor;

/* Starts a record, which the cursor owns, and borrows the rules. Returns NULL if memory ran out. */
Cursor *cursor_new(const Rules *rules, uint64_t seed);
void cursor_free(Cursor *cursor);

/* Does the same, with the moves of a game that was played without a record. */
Cursor *cursor_from_game(const Game *game);

/* These return false if there is no such move. Going forward keeps to the present line. */
bool cursor_back(Cursor *cursor);
bool cursor_forward(Cursor *cursor);

/* Goes forward, even onto moves that were taken back. */
bool cursor_redo(Cursor *cursor);

/* Goes to the nearest ply that its line has. */
void cursor_seek(Cursor *cursor, int ply);

/* Goes to any node of the record. Returns false if memory ran out on the way. */
bool cursor_goto(Cursor *cursor, RecordNode *target);

/* Says what is asked here. A colour can be chosen only at the end of the main line. */
Task cursor_task(const Cursor *cursor);

/* Returns the seat that must act. */
SeatIndex cursor_seat(const Cursor *cursor);

/* ---- Changing the record ---- */

/* Gives the second seat that colour. Fails, with the reason, unless that is the task. */
bool cursor_choose(Cursor *cursor, Player colour, Problem *problem);

/* Call this before a move, so that a seat that gives up instead of choosing does so as Orange. */
void cursor_stand_in(Cursor *cursor, Move move);

/* Annotates the last move, or the choice of colour after it. Returns false if memory ran out. */
bool cursor_add_note(Cursor *cursor, NoteKind kind, Slice text);

/* Plays as game_play does, on the main line, which then ends with the move. */
bool cursor_play(Cursor *cursor, Move move, MoveEffect *effect);

/* Plays the move but leaves the main line alone: a new move begins or extends a variation. */
bool cursor_explore(Cursor *cursor, Move move, MoveEffect *effect);

/* The last mover offers a draw. Fails, with the reason, unless the game goes on from a move. */
bool cursor_offer_draw(Cursor *cursor, Problem *problem);
/* Ends the main line here. The later moves count as taken back, and cursor_redo can redo them. */
void cursor_end_here(Cursor *cursor);

/* Begins again, with the same players and no moves or notes. */
void cursor_restart(Cursor *cursor, uint64_t seed);

/* Drops any moves, and changes the seed. Unless `rules` is NULL, the record takes them over. */
void cursor_change_start(Cursor *cursor, Rules *rules, uint64_t seed);

#endif
