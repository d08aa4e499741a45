#include "ai/bot_moves.h"

#include "moves/placing_list.h"

void sample_placings(const Position *position, int most, Rng *rng, LegalMoves *legal) {
    legal_moves_clear(legal);
    for (int draw = 0; draw < most; draw++) {
        const Move placing = placings_random(position, rng);
        bool fresh = placing != NO_MOVE;
        for (int i = 0; i < legal->safe.count; i++) {
            fresh &= legal->listed[i] != placing;
        }
        if (fresh) {
            legal_moves_add(legal, &legal->safe, placing);
        }
    }
}

static MoveSet without_dashes(const LegalMoves *legal, const MoveSet *set) {
    MoveSet rest = {0};
    for (int i = 0; i < legal->mask_count; i++) {
        for (MoveMask mask = set->masks[i]; mask != EMPTY_MASK; mask = mask_rest(mask)) {
            const Move move = legal_moves_indexed(legal)[i * MASK_BITS + mask_first(mask)];
            rest.masks[i] |= mask_if(move_kind(move) != MOVE_DASH, mask_of(mask_first(mask)));
        }
        rest.count += mask_count(rest.masks[i]);
    }
    return rest;
}

void bot_moves_drop_dashes(LegalMoves *legal) {
    const MoveSet safe = without_dashes(legal, &legal->safe);
    const MoveSet winning = without_dashes(legal, &legal->winning);
    const MoveSet losing = without_dashes(legal, &legal->losing);
    if (safe.count + winning.count + losing.count > 0) {
        legal->safe = safe;
        legal->winning = winning;
        legal->losing = losing;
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
