#include "ai/bitboard.h"

static void add_to_shift(BitBoard *bits, Space from, Space to) {
    int index = 0;
    while (index < bits->shift_count && bits->shifts[index].by != to - from) {
        index++;
    }
    if (index == bits->shift_count) {
        bits->shifts[bits->shift_count++] = (Shift){.by = to - from};
    }
    set_add(&bits->shifts[index].from, from, SET_WORDS);
}

void bitboard_init(BitBoard *bits, const Rules *rules) {
    const Board *board = &rules->board;
    bits->words = (board->spaces + 63) / 64;
    bits->shift_count = 0;
    for (Space space = 0; space < board->spaces; space++) {
        for (Direction direction = 0; direction < DIRECTIONS; direction++) {
            if (board->next[space][direction] != NOWHERE) {
                add_to_shift(bits, space, board->next[space][direction]);
            }
        }
    }
}
