/* The moves that a bot weighs. There are too many placings for that, so it gets a sample. */
#ifndef AI_CANDIDATES_H
#define AI_CANDIDATES_H

#include "core/control.h"
#include "core/moves.h"

typedef struct {
    Choices choices; /* for placings, only the counts, and no fan */
    MoveList safe;   /* read it through candidates_list */
} Candidates;

void sample_placings(const Position *position, int most, Rng *rng, Candidates *candidates);
void shuffle_moves(MoveList *list, Rng *rng);

/* Takes away the dashes, unless the rules leave no other move. */
void candidates_drop_dashes(Candidates *candidates);

static inline void candidates_find(const Position *position, int most_placings, Rng *rng,
                                   Candidates *candidates) {
    if (position_placing(position)) {
        sample_placings(position, most_placings, rng, candidates);
    } else {
        choices_find(position, &candidates->choices);
    }
}

/* The safe ones. It is a step of its own, because most positions need only be counted. */
static inline MoveList *candidates_list(Candidates *candidates) {
    if (candidates->choices.fan) {
        moves_list_safe(&candidates->choices, &candidates->safe);
    }
    return &candidates->safe;
}

/* Whether the next move ends the game: there is a win to take, or nothing but losses. */
static inline bool choices_are_forced(const Choices *choices) {
    return choices->winning.count > 0 || choices->safe.count == 0;
}

static inline Move forced_choice(const Position *position, const Choices *choices, Rng *rng) {
    const MoveSet *set = choices->winning.count > 0 ? &choices->winning : &choices->losing;
    return moves_at(position, set, rng_below(rng, set->count));
}

/* In nodes. A position of 200 moves must use up more of a budget than one of 10. */
static inline int extra_work(const Choices *choices) {
    return choices_count(choices) / 16;
}

/* Puts the move first, keeping the others in order. Does nothing if it is not in the list. */
static inline void promote_move(MoveList *list, Move move) {
    for (int i = 1; i < list->count; i++) {
        if (list->at[i] == move) {
            for (; i > 0; i--) {
                list->at[i] = list->at[i - 1];
            }
            list->at[0] = move;
            return;
        }
    }
}

#endif
