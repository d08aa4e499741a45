/* What may stand before a move: its number, and its player's colour or name. */
#ifndef IMPORT_LABEL_H
#define IMPORT_LABEL_H

#include "game/cursor.h"

/* Starts as {0}. */
typedef struct {
    Slice number;      /* empty if there is none */
    bool second_half;  /* "3..." is Blue's move of round 3 */
    Slice player_text; /* empty if there is none */
    Player player;     /* as the colours stand so far */
    bool by_name;
} Label;

/* What a record's numbers so far say about its way of numbering. Starts as {0}. */
typedef struct {
    unsigned ruled_out; /* a bit for each way */
    bool counts_choice; /* the choice of colour had a number, so it may count as a move */
} Numbering;

/* The ply that the label's number is, were moves numbered one by one. 0 without a number. */
int label_ply(const Label *label, Numbering numbering);

/* Whether the next move may have that number. */
bool numbering_allows(Numbering *numbering, const Game *game, const Label *label, int number);

/* Takes a colour, or a name that the record has, off `rest`. NOBODY if neither comes first. */
Player player_take(const Cursor *cursor, Slice *rest);

/* Takes a number or a player off `rest`, if the label lacks one and one comes first. */
bool label_take(Label *label, const Cursor *cursor, Slice *rest);

/* Takes words that can only be someone's name, such as "Ada:". Empty if there are none. */
Slice label_take_new_name(Slice *rest);

/* Whether the label fits the game's next move. */
bool label_check(const Label *label, const Cursor *cursor, bool resigning, Numbering *numbering,
                 Problem *problem);

static inline bool label_is_empty(const Label *label) {
    return label->number.length + label->player_text.length == 0;
}

#endif
