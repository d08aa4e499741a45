#include "moves/move_list.h"

#include "moves/movegen.h"
#include "moves/placing_list.h"
#include "play/turn.h"

#include <stdlib.h>

void moves_list_safe(const LegalMoves *legal, MoveList *list) {
    const Move *moves = legal_moves_indexed(legal);
    int count = 0;
    for (int i = 0; i < legal->mask_count; i++, moves += MASK_BITS) {
        for (MoveMask mask = legal->safe.masks[i]; mask != EMPTY_MASK; mask = mask_rest(mask)) {
            list->at[count++] = moves[mask_first(mask)];
        }
    }
    list->count = count;
}

/* A move from a route table is the whole route, even if the game ends on the way. */
ALWAYS_INLINE Move nth_move(const LegalMoves *legal, const MoveSet *set, int index) {
    int mask = 0;
    for (; mask + 1 < legal->mask_count && index >= mask_count(set->masks[mask]); mask++) {
        index -= mask_count(set->masks[mask]);
    }
    return legal_moves_indexed(legal)[mask * MASK_BITS + mask_nth(set->masks[mask], index)];
}

Move moves_at(const Position *position, const LegalMoves *legal, const MoveSet *set, int index) {
    MoveEffect effect;
    effect_of(&effect, position, nth_move(legal, set, index));
    return effect.move;
}

Move moves_random(const Position *position, const LegalMoves *legal, Rng *rng) {
    const int sound = legal_moves_sound(legal);
    if (sound == 0) {
        const MoveSet *losing = &legal->losing;
        if (losing->count == 0) {
            return NO_MOVE;
        }
        return moves_at(position, legal, losing, rng_below(rng, losing->count));
    }
    const int pick = rng_below(rng, sound);
    if (pick < legal->safe.count) {
        return nth_move(legal, &legal->safe, pick);
    }
    return moves_at(position, legal, &legal->winning, pick - legal->safe.count);
}

static int compare_moves(const void *left, const void *right) {
    const Move *a = left;
    const Move *b = right;
    return (*a > *b) - (*a < *b);
}

static void append_moves(MoveList *list, const Position *position, const LegalMoves *legal,
                         const MoveSet *set) {
    for (int i = 0; i < set->count; i++) {
        list->at[list->count++] = moves_at(position, legal, set, i);
    }
}

void move_iterator_open(MoveIterator *iterator, const Position *position) {
    iterator->placing = position_placing(position) ? position : NULL;
    iterator->next = 0;
    iterator->sorted.count = 0;
    if (!iterator->placing) {
        LegalMoves legal;
        legal_moves_find(position, &legal);
        moves_list_safe(&legal, &iterator->sorted);
        append_moves(&iterator->sorted, position, &legal, &legal.winning);
        append_moves(&iterator->sorted, position, &legal, &legal.losing);
        qsort(iterator->sorted.at, (size_t)iterator->sorted.count, sizeof(Move), compare_moves);
    }
}

Move move_iterator_next(MoveIterator *iterator) {
    if (iterator->placing) {
        return placings_next(iterator->placing, &iterator->next);
    }
    const MoveList *sorted = &iterator->sorted;
    return iterator->next < sorted->count ? sorted->at[iterator->next++] : NO_MOVE;
}
