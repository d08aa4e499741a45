/* A setup is what the page keeps of a game besides its log. The script stores it as one line. */
#ifndef WEB_SETUP_H
#define WEB_SETUP_H

#include "controller/controller.h"

typedef struct {
    bool by_link;
    SeatIndex own_seat; /* By link, this is the seat of the person here. */
    uint64_t sent;      /* It is the checksum of the last code that both players have had. */
    Score score;
} Setup;

void setup_write(Buffer *out, Setup setup);

/* An empty line stands for a game that is not played by link, and has no score. */
Setup setup_read(Slice line);

/* Takes the next word off the text. Returns 0 unless it is a number from 0 to `most`. */
int take_number(Slice *text, int most);

/* Returns the checksum of the game's code. */
uint64_t code_checksum(const Record *record);

/* Says whether the game has changed since the other player, by link, last had it. */
bool is_unsent(Setup setup, const Record *record);

#endif
