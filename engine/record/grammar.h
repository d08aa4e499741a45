/* Parses the lines under [moves] as the program writes them. import/ reads all other forms. */
#ifndef RECORD_GRAMMAR_H
#define RECORD_GRAMMAR_H

#include "base/slice.h"
#include "variant/player.h"

/* This line follows a move that comes with an offer of a draw. */
#define DRAW_OFFER "offer draw"

typedef enum {
    ITEM_NONE, /* the line is not of this grammar */
    ITEM_MOVE,
    ITEM_CHOICE,
    ITEM_DRAW_OFFER,
    ITEM_NOTE,
    ITEM_EXPECTATION,
    ITEM_OPEN,
    ITEM_CLOSE,
} ItemKind;

typedef struct {
    ItemKind kind;
    int ply;
    Player player; /* who moves, or the colour that is chosen */
    Slice text;    /* of the move, or of what is expected */
    Slice note;
} LogItem;

/* Goes by the text alone, so the rules must still say whether a move is legal. */
LogItem log_parse_line(Slice line);

#endif
