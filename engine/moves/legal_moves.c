#include "moves/legal_moves.h"

/* These list the bit counts of all values of 2, 4 and 6 bits, when `above` higher bits are set. */
#define COUNTS_2(above) (above), (above) + 1, (above) + 1, (above) + 2
#define COUNTS_4(above)                                                                            \
    COUNTS_2(above), COUNTS_2((above) + 1), COUNTS_2((above) + 1), COUNTS_2((above) + 2)
#define COUNTS_6(above)                                                                            \
    COUNTS_4(above), COUNTS_4((above) + 1), COUNTS_4((above) + 1), COUNTS_4((above) + 2)

const uint8_t bits_in_byte[UINT8_MAX + 1] = {COUNTS_6(0), COUNTS_6(1), COUNTS_6(1), COUNTS_6(2)};

void legal_moves_add(LegalMoves *legal, MoveSet *set, Move move) {
    const int index = legal_moves_count(legal);
    if (index % MASK_BITS == 0) {
        const int mask = legal->mask_count++;
        legal->safe.masks[mask] = legal->winning.masks[mask] = legal->losing.masks[mask] =
            EMPTY_MASK;
    }
    legal->listed[index] = move;
    set->masks[index / MASK_BITS] |= mask_of(index % MASK_BITS);
    set->count++;
}
