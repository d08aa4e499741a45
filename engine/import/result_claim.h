/* Reads a result that a record states, in whatever words, and checks it against the moves. */
#ifndef IMPORT_RESULT_CLAIM_H
#define IMPORT_RESULT_CLAIM_H

#include "game/cursor.h"

typedef struct {
    Slice text;
    bool over;
    Player winner;
    Ending ending;  /* ENDING_NONE if it gives no reason */
    bool has_prose; /* it says more than who won and the reason's own word */
} ResultClaim;

/* Takes "1-0", "Blue wins (contact)", "Ada won" and the like off `rest`. `cursor` may be NULL. */
bool result_claim_take(const Cursor *cursor, Slice *rest, ResultClaim *claim);

/* Reads the value of "Result:", where even a bare "draw" is a result. */
bool result_claim_parse(const Cursor *cursor, Slice value, ResultClaim *claim);

/* If the claim is false, `problem` says how the game really stands. */
bool result_claim_holds(const ResultClaim *claim, const Game *game, Problem *problem);

/* Whether its words are someone's own, and so worth keeping as a note. */
bool result_claim_is_remark(const ResultClaim *claim, const Cursor *cursor);

#endif
