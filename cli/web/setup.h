/* A setup is what the page keeps of a game besides its log. To the script it is one line of text.
 */
#ifndef WEB_SETUP_H
#define WEB_SETUP_H

#include "controller/controller.h"

typedef struct {
    bool by_link;
    SeatIndex own_seat; /* By link, this is the seat of the person here. */
    uint64_t sent;      /* This is the checksum of the last code that both players have had. */
    Score score;
} Setup;

void setup_write(Buffer *out, Setup setup);

/* An empty line, as games that 1.2.0 stored have, is a game between people here or with a bot. */
Setup setup_read(Slice line);

/* Returns the checksum of the game's code. */
uint64_t code_checksum(const Record *record);

/* Says whether the other player has yet to be sent something that they are waiting for. */
bool is_unsent(Setup setup, const Record *record, bool is_own_turn);

#endif
