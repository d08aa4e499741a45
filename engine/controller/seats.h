/* Puts people and bots in the seats of the game in play. */
#ifndef CONTROLLER_SEATS_H
#define CONTROLLER_SEATS_H

#include "controller/controller.h"

/* Writes the seat's present bot, or that it has none, into the record. */
void seats_record(Controller *controller, SeatIndex seat);
/* Seats the built-in bot that the record names as a person's opponent, if there is one. */
void seats_take_logged_opponent(Controller *controller);
/* Makes the two players change seats, with their names and scores. */
void seats_swap(Controller *controller);

Action do_bot, do_names;

#endif
