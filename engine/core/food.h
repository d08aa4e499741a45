/* Serving food: the only chance in the game, kept out of the step so that bots cannot foresee it.
 */
#ifndef CORE_FOOD_H
#define CORE_FOOD_H

#include "core/position.h"

/* What it takes to undo a serving. */
typedef struct {
    Rng rng;
    int count;
    Space orb;
    Space pellets[MAX_FOOD];
} Serving;

/* Does nothing until all snakes are down. The orb runs from `mover`. */
void food_serve(Position *position, Player mover, Rng *rng, Serving *serving);
void food_take_back(Position *position, Rng *rng, const Serving *serving);

#endif
