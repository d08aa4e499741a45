/* Putting people and bots in the seats. */
#ifndef CONTROLLER_SEATS_H
#define CONTROLLER_SEATS_H

#include "controller/state.h"

/* A spec without a type is a person. It takes `typed` over, which may be NULL. */
void seats_fill(Controller *controller, SeatIndex seat, BotSpec spec, char *typed);

/* Of any bots, so that people have both. */
void seats_empty(Controller *controller);

/* Has the record name whoever is in the seat now. */
void seats_record(Controller *controller, SeatIndex seat);

/* A person's game against a built-in bot goes on against it. */
void seats_take_logged_opponent(Controller *controller);

/* The two change places, with their names and scores. */
void seats_swap(Controller *controller);

/* Bots are made for one set of rules, so they must go before it does. */
void seats_close_bots(Controller *controller);

Action do_bot;

#endif
