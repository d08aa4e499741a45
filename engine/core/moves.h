/* Move generation. */
#ifndef CORE_MOVES_H
#define CORE_MOVES_H

#include "core/walk.h"

typedef struct {
    int count;
    Move at[MAX_MOVES + 1]; /* one spare, which generation writes before it knows to keep it */
} MoveList;

/* The legal moves, by what they do on the spot. */
typedef struct {
    MoveList safe;
    MoveList winning;
    MoveList losing;
} Choices;

/* For a player to move whose snake is on the board; placing.h lists placings. */
void moves_generate(const Position *position, Choices *choices);

/* Whether the player to move has any legal move or placing. */
bool moves_exist(const Position *position);

/* Any move or placing that does not lose on the spot, else any that does, else NO_MOVE. */
Move moves_random(const Position *position, Rng *rng);

/* Goes through the legal moves or placings, in the order in which people list them. */
typedef struct {
    const Position *placing; /* NULL unless it is placings that are listed */
    int next;
    MoveList sorted;
} MoveCursor;

void moves_open(MoveCursor *cursor, const Position *position);

/* NO_MOVE after the last. The position must be as it was when the cursor was opened. */
Move moves_next(MoveCursor *cursor);

/* Those that do not lose on the spot. */
static inline int choices_sound(const Choices *choices) {
    return choices->safe.count + choices->winning.count;
}

static inline int choices_count(const Choices *choices) {
    return choices->safe.count + choices->winning.count + choices->losing.count;
}

static inline Move move_list_random(const MoveList *list, Rng *rng) {
    return list->at[rng_below(rng, list->count)];
}

/* Picks as moves_random does. */
static inline Move choices_random(const Choices *choices, Rng *rng) {
    const int sound = choices_sound(choices);
    if (sound == 0) {
        return choices->losing.count > 0 ? move_list_random(&choices->losing, rng) : NO_MOVE;
    }
    const int pick = rng_below(rng, sound);
    return pick < choices->safe.count ? choices->safe.at[pick]
                                      : choices->winning.at[pick - choices->safe.count];
}

#endif
