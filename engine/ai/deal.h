/* Deals the snakes at random, so that games between bots differ. */
#ifndef AI_DEAL_H
#define AI_DEAL_H

#include "game/game.h"

/* Fixes the space of each snake's head, unless it is NOWHERE. The rest of a placing is random. */
typedef struct {
    Space heads[PLAYERS];
} Opening;

#define ANY_OPENING ((Opening){{NOWHERE, NOWHERE}})

/*
 * Plays the placings of a game that is at its start. It deals again, up to a limit, until each
 * player has a first move that does not lose on the spot.
 */
void deal_placings(Game *game, Opening opening, Rng *rng);

#endif
