/* Finds the moves that a bot weighs. Placings are too many to weigh, so it gets a sample. */
#ifndef AI_BOT_MOVES_H
#define AI_BOT_MOVES_H

#include "moves/move_list.h"
#include "moves/movegen.h"

enum { SAMPLED_PLACINGS = 16 };

/* The sample counts as the safe moves. */
void sample_placings(const Position *position, int most, Rng *rng, LegalMoves *legal);
void shuffle_moves(MoveList *list, Rng *rng);

/* Takes away the dashes, unless the rules leave no other move. */
void bot_moves_drop_dashes(LegalMoves *legal);

static inline void bot_moves_find(const Position *position, int most_placings, Rng *rng,
                                  LegalMoves *legal) {
    if (position_placing(position)) {
        sample_placings(position, most_placings, rng, legal);
    } else {
        legal_moves_find(position, legal);
    }
}

/* The next move ends the game if there is a win to take, or nothing but losses. */
static inline bool legal_moves_are_forced(const LegalMoves *legal) {
    return legal->winning.count > 0 || legal->safe.count == 0;
}

static inline Move forced_choice(const Position *position, const LegalMoves *legal, Rng *rng) {
    const MoveSet *set = legal->winning.count > 0 ? &legal->winning : &legal->losing;
    return moves_at(position, legal, set, rng_below(rng, set->count));
}

/* Returns extra nodes to charge, since a position of 200 moves costs more than one of 10. */
static inline int extra_work(const LegalMoves *legal) {
    return legal_moves_count(legal) / 16;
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
