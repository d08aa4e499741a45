/* A seat is a person or a bot. It may take either colour, from one game to the next. */
#ifndef AI_SEATING_H
#define AI_SEATING_H

#include "variant/player.h"

#include <stdbool.h>

typedef enum { FIRST_SEAT, SECOND_SEAT, SEATS } SeatIndex;

/* {0} has the first seat as Orange. */
typedef struct {
    bool swapped;
} Seating;

static inline SeatIndex seat_of(Seating seating, Player colour) {
    return (colour == ORANGE) != seating.swapped ? FIRST_SEAT : SECOND_SEAT;
}

static inline Player colour_of(Seating seating, SeatIndex seat) {
    return (seat == FIRST_SEAT) != seating.swapped ? ORANGE : BLUE;
}

#endif
