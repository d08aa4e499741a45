/* Reads what may stand before a move: its number, and its player's colour or name. */
#ifndef IMPORT_LABEL_H
#define IMPORT_LABEL_H

#include "game/cursor.h"

typedef struct {
    Slice number;      /* empty if there is none */
    bool second_half;  /* "3..." is Blue's move of round 3 */
    Slice player_text; /* empty if there is none */
    Player player;     /* as the colours stand so far */
    bool by_name;
} Label;

/* What a record's numbers so far say about its way of numbering. It starts as {0}. */
typedef struct {
    unsigned ruled_out; /* a bit for each way */
    bool counts_choice; /* the choice of colour had a number, so it may count as a move */
} Numbering;

/* Returns the ply that the label's number means if moves are numbered one by one, or else 0. */
int label_ply(const Label *label, Numbering numbering);

/* Whether the next move may have that number. If so, it narrows the ways of numbering. */
bool numbering_allows(Numbering *numbering, const Game *game, const Label *label, int number);

/* Takes a colour, or a name that the record has, off `rest`. Returns NOBODY if neither is first. */
Player player_take(const Cursor *cursor, Slice *rest);

/* Takes a number or a player off `rest`, if the label lacks one and one comes first. */
bool label_take(Label *label, const Cursor *cursor, Slice *rest);

/* Takes a whole label off `rest`, as far as that can be done without knowing the names. */
Label label_take_all(Slice *rest);

/* Takes words that can only be someone's name, such as "Ada:". The result may be empty. */
Slice label_take_new_name(Slice *rest);

/* Whether the label fits the game's next move. */
bool label_check(const Label *label, const Cursor *cursor, bool resigning, Numbering *numbering,
                 Problem *problem);

static inline bool label_is_empty(const Label *label) {
    return label->number.length + label->player_text.length == 0;
}

#endif
