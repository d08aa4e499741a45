/*
 * Says who sits where. A seat is a person or a bot. The first seat is Orange, unless the pie rule
 * gives it Blue: it places both snakes, and the second seat then chooses a colour.
 */
#ifndef GAME_SEATS_H
#define GAME_SEATS_H

#include "game/game.h"

typedef enum { FIRST_SEAT, SECOND_SEAT, SEATS } SeatIndex;

/* {0} has the first seat as Orange. */
typedef struct {
    bool swapped;
} Seating;

/* A task is what is asked next, in a game that goes on. */
typedef enum {
    TASK_MOVE,
    TASK_PROPOSE, /* to place either snake, so that the opening is even */
    TASK_CHOOSE_COLOUR,
} Task;

static inline SeatIndex other_seat(SeatIndex seat) {
    return seat == FIRST_SEAT ? SECOND_SEAT : FIRST_SEAT;
}

static inline SeatIndex seat_of(Seating seating, Player colour) {
    return (colour == ORANGE) != seating.swapped ? FIRST_SEAT : SECOND_SEAT;
}

static inline Player colour_of(Seating seating, SeatIndex seat) {
    return (seat == FIRST_SEAT) != seating.swapped ? ORANGE : BLUE;
}

static inline Task game_task(const Game *game, bool colour_is_chosen) {
    if (!rules_have_pie(game_rules(game)) || game_ply(game) > PLAYERS || game_over(game)) {
        return TASK_MOVE;
    }
    if (game_ply(game) < PLAYERS) {
        return TASK_PROPOSE;
    }
    return colour_is_chosen ? TASK_MOVE : TASK_CHOOSE_COLOUR;
}

/* Returns the colour that the seat with that task has so far. */
static inline Player task_colour(Task task, const Game *game) {
    if (task == TASK_MOVE) {
        return game->position.turn;
    }
    return task == TASK_PROPOSE ? ORANGE : BLUE;
}

#endif
