/* Puts people and bots in the seats of the game in play. */
#ifndef CONTROLLER_SEATS_H
#define CONTROLLER_SEATS_H

#include "controller/controller.h"

/* Has the record name whoever is in the seat now. */
void seats_record(Controller *controller, SeatIndex seat);
/* A person's game against a built-in bot goes on against it. */
void seats_take_logged_opponent(Controller *controller);
/* The two change places, with their names and scores. */
void seats_swap(Controller *controller);

Action do_bot, do_names;

#endif
