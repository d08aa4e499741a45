#include "web/setup.h"

#include "os/memory.h"
#include "record/game_code.h"

#include <inttypes.h>

void setup_write(Buffer *out, Setup setup) {
    buffer_printf(out, "%d %d %" PRIu64 " %d %d %d %d", setup.by_link, (int)setup.own_seat,
                  setup.sent, setup.score.is_kept, setup.score.wins[FIRST_SEAT],
                  setup.score.wins[SECOND_SEAT], setup.score.draws);
}

int take_number(Slice *text, int most) {
    int number = 0;
    slice_to_int(slice_word(text, " \n"), 0, most, &number);
    return number;
}

Setup setup_read(Slice line) {
    enum { MOST_GAMES = 1000000 };
    Setup setup = {0};
    setup.by_link = take_number(&line, 1) == 1;
    setup.own_seat = (SeatIndex)take_number(&line, SECOND_SEAT);
    slice_to_u64(slice_word(&line, " "), &setup.sent);
    setup.score.is_kept = take_number(&line, 1) == 1;
    setup.score.wins[FIRST_SEAT] = take_number(&line, MOST_GAMES);
    setup.score.wins[SECOND_SEAT] = take_number(&line, MOST_GAMES);
    setup.score.draws = take_number(&line, MOST_GAMES);
    return setup;
}

uint64_t code_checksum(const Record *record) {
    Buffer code = {0};
    game_code_write(&code, record, record->end);
    const uint64_t sum = checksum(whole_slice(&code));
    buffer_destroy(&code);
    return sum;
}

bool is_unsent(Setup setup, const Record *record) {
    return setup.by_link && setup.sent != code_checksum(record);
}
