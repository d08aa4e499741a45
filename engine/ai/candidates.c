#include "ai/candidates.h"

#include "core/placing.h"

void sample_placings(const Position *position, int most, Rng *rng, Candidates *candidates) {
    MoveList *sample = &candidates->safe;
    sample->count = 0;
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
    candidates->choices = (Choices){.safe.count = sample->count};
}

static void drop_dashes(const Fan *fan, MoveSet *set) {
    RouteSet *routes = set->routes;
    for (; fan; fan = fan_next(fan)) {
        set->count -= routes_count(*routes & fan->dashes);
        *routes++ &= ~fan->dashes;
    }
}

void candidates_drop_dashes(Candidates *candidates) {
    Choices rest = candidates->choices;
    drop_dashes(rest.fan, &rest.safe);
    drop_dashes(rest.fan, &rest.winning);
    drop_dashes(rest.fan, &rest.losing);
    if (choices_count(&rest) > 0) {
        candidates->choices = rest;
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
