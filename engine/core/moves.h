/* Lists of moves, and single ones, from the sets that choices.h finds. */
#ifndef CORE_MOVES_H
#define CORE_MOVES_H

#include "core/choices.h"

typedef struct {
    int count;
    Move at[MAX_MOVES];
} MoveList;

/* In the order in which people list them. */
void moves_list_safe(const Choices *choices, MoveList *list);

/* As it is written. `set` is one of the position's choices, and `index` is below its count. */
Move moves_at(const Position *position, const MoveSet *set, int index);

/* Any move that does not lose on the spot, else any that does, else NO_MOVE. */
Move moves_random(const Position *position, const Choices *choices, Rng *rng);

/* Goes through the legal moves or placings, in the order in which people list them. */
typedef struct {
    const Position *placing; /* NULL unless it is placings that are listed */
    int next;
    MoveList sorted;
} MoveCursor;

void moves_open(MoveCursor *cursor, const Position *position);

/* NO_MOVE after the last. The position must be as it was when the cursor was opened. */
Move moves_next(MoveCursor *cursor);

#endif
