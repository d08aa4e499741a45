#include "ai/candidates.h"

#include "core/placing.h"

void sample_placings(const Position *position, int most, Rng *rng, Choices *choices) {
    MoveList *sample = &choices->safe;
    sample->count = choices->winning.count = choices->losing.count = 0;
    for (int draw = 0; draw < most; draw++) {
        const Move placing = placings_random(position, rng);
        bool fresh = placing != NO_MOVE;
        for (int i = 0; i < sample->count; i++) {
            fresh &= sample->at[i] != placing;
        }
        if (fresh) {
            sample->at[sample->count++] = placing;
        }
    }
}

void shuffle_moves(MoveList *list, Rng *rng) {
    for (int i = list->count - 1; i > 0; i--) {
        const int other = rng_below(rng, i + 1);
        const Move move = list->at[i];
        list->at[i] = list->at[other];
        list->at[other] = move;
    }
}
