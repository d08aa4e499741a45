/* Lists of moves, and single ones, from the sets that movegen.h finds. */
#ifndef MOVES_MOVE_LIST_H
#define MOVES_MOVE_LIST_H

#include "moves/legal_moves.h"

typedef struct {
    int count;
    Move at[MAX_MOVES];
} MoveList;

/* In the order in which people list them. */
void moves_list_safe(const LegalMoves *legal, MoveList *list);

/* As it is written. `set` is one of `legal`'s, and `index` is below its count. */
Move moves_at(const Position *position, const LegalMoves *legal, const MoveSet *set, int index);

/* Any move that does not lose on the spot, else any that does, else NO_MOVE. */
Move moves_random(const Position *position, const LegalMoves *legal, Rng *rng);

/* Goes through the legal moves or placings, in the order in which people list them. */
typedef struct {
    const Position *placing; /* NULL unless it is placings that are listed */
    int next;
    MoveList sorted;
} MoveIterator;

void move_iterator_open(MoveIterator *iterator, const Position *position);

/* NO_MOVE after the last. The position must be as it was when the iterator was opened. */
Move move_iterator_next(MoveIterator *iterator);

#endif
