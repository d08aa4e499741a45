/* A place in a record, with the game as it stands there. Moving it changes nothing in the record.
 */
#ifndef GAME_CURSOR_H
#define GAME_CURSOR_H

#include "game/record.h"

typedef struct {
    Record *record;
    RecordNode *node;
    Game game;
} Cursor;

/* On a new record, which it owns. NULL if memory ran out. It borrows the rules. */
Cursor *cursor_new(const Rules *rules, uint64_t seed);
void cursor_free(Cursor *cursor);

/* The same, with the moves of a game that was played without a record. */
Cursor *cursor_from_game(const Game *game);

/* Each is false if there is no such move. Going forward keeps to the line that it is in. */
bool cursor_back(Cursor *cursor);
bool cursor_forward(Cursor *cursor);

/* Forward, and also onto moves that were taken back. */
bool cursor_redo(Cursor *cursor);

/* Goes to the nearest ply that its line has. */
void cursor_seek(Cursor *cursor, int ply);

/* Goes to any node of the record. False if memory ran out on the way. */
bool cursor_goto(Cursor *cursor, RecordNode *target);

/* What is asked here. A colour is there to be chosen only at the end of the main line. */
Task cursor_task(const Cursor *cursor);

/* The seat that it is asked of. */
SeatIndex cursor_seat(const Cursor *cursor);

/* These change the record. */

/* Takes that colour for the second seat. False, with the reason, unless that is the task. */
bool cursor_choose(Cursor *cursor, Player colour, Problem *problem);

/* Call it before a move of the seat that is asked. One that gives up instead of choosing a colour
 * does so as Orange, who is to move. */
void cursor_stand_in(Cursor *cursor, Move move);

/* On the last move, or on the choice of colour that followed it. False if memory ran out. */
bool cursor_add_note(Cursor *cursor, NoteKind kind, Slice text);

/* As game_play, on the main line, which then ends with the move. */
bool cursor_play(Cursor *cursor, Move move, MoveEffect *effect);

/* The same, but the main line stays as it is: a new move begins or extends a variation. */
bool cursor_explore(Cursor *cursor, Move move, MoveEffect *effect);

/* The last mover offers a draw. False, with the reason, unless the game goes on from a move. */
bool cursor_offer_draw(Cursor *cursor, Problem *problem);
/* Has the game end here. The later moves count as taken back, and cursor_redo can redo them. */
void cursor_end_here(Cursor *cursor);

/* Begins again, with the same players and no moves or notes. */
void cursor_restart(Cursor *cursor, uint64_t seed);

/* For a record that has no moves. It takes `rules` over, unless they are NULL, which keeps its own.
 */
void cursor_change_start(Cursor *cursor, Rules *rules, uint64_t seed);

#endif
