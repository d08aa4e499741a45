/* What may stand before a move: its number, and its player's colour or name. */
#ifndef IMPORT_MOVE_LABEL_H
#define IMPORT_MOVE_LABEL_H

#include "base/problem.h"
#include "game/cursor.h"

#define ONE_GAME_A_LOG "give each game a file of its own"

/* Starts as {0}. */
typedef struct {
    Slice number;      /* empty if there is none */
    bool second_half;  /* "3..." is Blue's move of round 3 */
    Slice player_text; /* empty if there is none */
    Player player;
} MoveLabel;

/* The ways of numbering that a record's numbers so far contradict, a bit for each. Starts as 0. */
typedef unsigned Numbering;

/* Takes a colour, or a name that the record has, off `rest`. NOBODY if neither comes first. */
Player player_take(const Cursor *cursor, Slice *rest);

/* Takes a number or a player off `rest`, if the label lacks one and one comes first. */
bool move_label_take(MoveLabel *label, const Cursor *cursor, Slice *rest);

/* Takes words that can only be someone's name, such as "Ada:". Empty if there are none. */
Slice move_label_take_new_name(Slice *rest);

/* Whether the label fits the game's next move. */
bool move_label_check(const MoveLabel *label, const Game *game, bool resigning,
                      Numbering *numbering, Problem *problem);

static inline bool move_label_is_empty(const MoveLabel *label) {
    return label->number.length + label->player_text.length == 0;
}

#endif
