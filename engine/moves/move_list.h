/* Turns the sets that movegen.h finds into lists and single moves. */
#ifndef MOVES_MOVE_LIST_H
#define MOVES_MOVE_LIST_H

#include "moves/legal_moves.h"

typedef struct {
    int count;
    Move at[MAX_MOVES];
} MoveList;

/* They come in the order in which people list moves. */
void moves_list_safe(const LegalMoves *legal, MoveList *list);

/* Returns a move from one of `legal`'s sets, cut short at a step that ends the game. */
Move moves_at(const Position *position, const LegalMoves *legal, const MoveSet *set, int index);

/*
 * Picks a move that does not lose on the spot if it can. Returns NO_MOVE if there is none at all.
 */
Move moves_random(const Position *position, const LegalMoves *legal, Rng *rng);

/* Goes through the legal moves or placings, in the order in which people list them. */
typedef struct {
    const Position *placing; /* It is NULL unless placings are being listed. */
    int next;
    MoveList sorted;
} MoveIterator;

void move_iterator_open(MoveIterator *iterator, const Position *position);

/* Returns NO_MOVE after the last. The position must be as it was when the iterator was opened. */
Move move_iterator_next(MoveIterator *iterator);

#endif
